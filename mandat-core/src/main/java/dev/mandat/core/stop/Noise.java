package dev.mandat.core.stop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes out of a tool's output what changes from one try to the next and teaches nothing. */
final class Noise {
    private static final String UNIT = "(?:[nµum]?s|secs?|seconds?|millis(?:econds?)?|m|mins?|minutes?|h|hours?|d)";
    private static final String DURATION = "\\d[\\d.,:]*+ ?(?:" + UNIT + "\\d[\\d.]*+){0,2}" + UNIT + "\\b";
    private static final String IS = "[\"']?+ ?[:=]?+ *+[\"'#]?+";

    /** Noise wherever it stands. Each match starts at the beginning of a word, which keeps the search linear. */
    private static final Pattern ALWAYS = Pattern.compile(
            "(?<![\\p{Alnum}])(?:"
                    + String.join(
                            "|",
                            "\\d{4}[-/]\\d\\d[-/]\\d\\d[T _]\\d\\d[:-]\\d\\d[\\d:.,-]*+(?:Z|\\+[\\d:]++)?",
                            "(?:(?:mon|tue|wed|thu|fri|sat|sun),? )?(?:\\d\\d?[ /])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct"
                                    + "|nov|dec)[ /,\\d]{2,12}[ :]\\d\\d?:\\d\\d:\\d\\d",
                            "\\d\\d?:\\d\\d:\\d\\d[\\d.,]*+(?: [ap]m)?",
                            "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}",
                            "0x\\p{XDigit}{6,}+|(?<=@)\\p{XDigit}{5,8}\\b",
                            "(?:(?:request|req|trace|span|correlation|session|transaction|txn?|run|job|build|deploy(?:ment)?"
                                    + "|error|event)[-_ ]?id|id|uuid|etag|cf-ray|traceparent|nonce|ref(?:erence)?)"
                                    + "[\"']?+ ?[:=] *+[\"']?+[\\w.=+/-]++",
                            "(?:request|req|trace|pid|process|port|seed|attempt|retry|try|thread|worker|exec|job|build|pipeline"
                                    + "|deployment|id)[-_]?" + IS + "[a-z]*+\\d[\\w-]*+(?<! [45]\\d\\d)",
                            "(?:attempt|retry|port|pid) \\d++|req_\\w++",
                            "(?:after|in|took|elapsed|duration|time|latency)" + IS + DURATION,
                            "(?:\\w{0,20}(?:_ms|millis|elapsed|duration|latency|timestamp)|time_total|time|ts|uptime|age"
                                    + "|retry-after|content-length|x-[a-z-]{1,30}-time)[\"']?+ ?[:=] *+\\d[\\d.]*+",
                            "(?:localhost|\\d{1,3}(?:\\.\\d{1,3}){3})(?::\\d++)?",
                            "(?:tmp|temp|var/folders/\\w++/\\w++/T)/[\\w.-]++")
                    + ")|(?<=[a-z\\]:]:)\\d{4,5}\\b|-(?=[a-z]*+\\d)[a-z\\d]{8,10}-[a-z\\d]{5}\\b|(?<=\\w\\[)\\d++(?=]:)",
            Pattern.CASE_INSENSITIVE);

    /** Noise in a log, but the very point in an assertion. */
    private static final Pattern MEASURES = Pattern.compile("(?<![\\p{Alnum}])(?:" + DURATION
            + "|\\d{4}-\\d\\d-\\d\\d|\\d\\d?/\\d\\d?/\\d{4}|\\d\\d:\\d\\d\\b|\\d{7,}+(?:\\.\\d++)?"
            + "|\\d[\\d.]*+ ?[kKMG]i?B/s)");

    private static final Pattern ASSERTION = Pattern.compile("(?i)\\b(?:expect|assert|actual|received:|but was)");
    private static final Pattern LONG_WORD = Pattern.compile("(?<![\\p{Alnum}])\\p{Alnum}{6,}+");
    private static final Pattern HEX_ID = Pattern.compile("(?=.*\\d)(?:(?=.*[a-f])[\\da-f]++|(?=.*[A-F])[\\dA-F]++)");
    private static final Pattern MIXED_ID = Pattern.compile("(?=.{8})\\D*+(?:\\d++\\D++){2}.*|\\D++\\d++\\D++\\d++");

    /** An edit moves the lines of the code. In a test, another line is another check. */
    private static final Pattern SOURCE_LINE = Pattern.compile(
            "(?<![\\w.-])((?![\\w.-]*?(?:[Tt]est|[Ss]pec|IT\\.))[\\w.-]{1,100}\\.(?:java|kt|scala|py|[jt]sx?|go|rs|rb|cs|c|cpp|php|sh))"
                    + "(?:\", line |: line |:\\[?|\\()\\d++(?:[:,]\\d++)?");

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+[a-zA-Z]");
    private static final Pattern SPACES = Pattern.compile("\\s++");

    /** The exit code, verbose tracing and curl's progress meter. */
    private static final Pattern CHATTER = Pattern.compile(
            "(?:Error: )?Exit code \\d++|debug\\d: .*|OpenSSH_.*|% Total .*|Dload .*|\\d++ [\\d.kM ]++[\\d:kM -]*:[\\d:.kM -]++"
                    + "|(?:\\[INFO] )?Download(?:ing|ed) from .*");

    private Noise() {}

    static String plain(String output) {
        return output.indexOf('\u001b') < 0 ? output : COLOUR.matcher(output).replaceAll("");
    }

    /** The lines that say something, sorted, because parallel work reports in any order. */
    static String removedFrom(String output) {
        List<String> lines = new ArrayList<>();
        for (String written : output.split("[\r\n]")) {
            String line = SPACES.matcher(written).replaceAll(" ").strip();
            if (!line.isEmpty() && !CHATTER.matcher(line).matches()) {
                lines.add(masked(line));
            }
        }
        Collections.sort(lines);
        return String.join("\n", lines);
    }

    private static String masked(String line) {
        String text = ALWAYS.matcher(SOURCE_LINE.matcher(line).replaceAll("$1")).replaceAll("#");
        Matcher assertion = ASSERTION.matcher(text);
        int claim = assertion.find() ? assertion.start() : text.length();
        return withoutIds(MEASURES.matcher(text.substring(0, claim)).replaceAll("#") + text.substring(claim));
    }

    private static String withoutIds(String text) {
        StringBuilder rest = new StringBuilder();
        Matcher word = LONG_WORD.matcher(text);
        while (word.find()) {
            boolean id = HEX_ID.matcher(word.group()).matches()
                    || (MIXED_ID.matcher(word.group()).matches() && !hasWord(word.group()));
            word.appendReplacement(rest, id ? "#" : "$0");
        }
        return word.appendTail(rest).toString();
    }

    /** {@code pays490Below50} is a name, and {@code x7Kq2mZ9} is not. */
    private static boolean hasWord(String text) {
        int run = 0;
        for (int i = 0; i < text.length() && run < 4; i++) {
            run = Character.isLowerCase(text.charAt(i)) ? run + 1 : 0;
        }
        return run == 4;
    }
}
