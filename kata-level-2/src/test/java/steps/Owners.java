package steps;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A small model of GitHub's CODEOWNERS. */
public final class Owners {
    private Owners() {}

    public static List<String> of(String path, String codeownersFile) {
        List<String> owners = List.of();
        for (String line : Texts.of(codeownersFile).lines().toList()) {
            List<String> words = List.of(line.replaceAll("#.*", "").strip().split("\\s+"));
            if (!words.get(0).isEmpty() && matches(words.get(0), path)) {
                owners = words.stream()
                        .skip(1)
                        .map(owner -> owner.toLowerCase(Locale.ROOT))
                        .distinct()
                        .toList();
            }
        }
        return owners;
    }

    /** A pattern with a slash before its end starts at the top. Any other matches at every depth. */
    private static boolean matches(String pattern, String path) {
        String start = pattern.matches(".*/.+") ? "" : "(.*/)?";
        String end = pattern.endsWith("/") ? ".+" : pattern.endsWith("/*") ? "" : "(/.*)?";
        String names = Pattern.compile("\\*\\*/|\\*\\*|.")
                .matcher(pattern.replaceFirst("^/", ""))
                .replaceAll(part -> Matcher.quoteReplacement(
                        switch (part.group()) {
                            case "**/" -> "(.*/)?";
                            case "**" -> ".*";
                            case "*" -> "[^/]*";
                            case "?" -> "[^/]";
                            default -> Pattern.quote(part.group());
                        }));
        return path.matches(start + names + end);
    }
}
