package dev.mandat.core.stop;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises a failure in the output of a command that exited with 0, as after {@code curl} or {@code | tail}. */
final class Symptoms {
    private static final Pattern HTTP_STATUS = Pattern.compile(
            "(?im)(?:\\bHTTP(?:/[\\d.]++)?:? |\\b(?:status|http)(?:[ _]?code)?\"?+ ?[:=] ?\"?+|^\"?(?=\\d{3}\"?$))([1-5]\\d\\d)\\b"
                    + "|\\b([45]\\d\\d):? (?:Service|Bad |Internal|Gateway|Not Found|Forbidden|Unauthorized|Too Many)");
    private static final Pattern RED = Pattern.compile(
            "(?m)BUILD FAIL|COMPILATION ERROR|\\b(?:Failures|Errors): [1-9]"
                    + "|\\b[1-9]\\d*+ (?:failed|failing)\\b|^(?:--- )?FAIL(?:ED)?\\b|^npm (?:ERR!|error)|^make.{0,9}: \\*\\*\\*");
    private static final Pattern GREEN =
            Pattern.compile("BUILD SUCCESS|Failures: 0, Errors: 0|\\b\\d++ pass(?:ed|ing)\\b");
    private static final Pattern COMPLAINT = Pattern.compile(
            "(?im)^(?:\\[ERROR]|error\\b|fatal\\b|Traceback |Exception in |curl: \\(\\d)"
                    + "|: error\\b|Connection refused|Permission denied|command not found|Service (?:Temporarily )?Unavailable|Bad Gateway");

    private Symptoms() {}

    /** A complaint alone proves little, unless the line has hidden the program's own exit code. */
    static boolean showFailure(String output, boolean exitCodeHidden, boolean asksServer) {
        if (RED.matcher(output).find()) {
            return true;
        }
        if (GREEN.matcher(output).find()) {
            return false;
        }
        String status = "";
        for (Matcher found = HTTP_STATUS.matcher(output); found.find(); ) {
            boolean bareNumber = found.group().length() <= 4;
            status = bareNumber && !asksServer ? status : requireNonNullElse(found.group(1), found.group(2));
        }
        return status.isEmpty()
                ? (exitCodeHidden || asksServer) && COMPLAINT.matcher(output).find()
                : status.charAt(0) >= '4';
    }
}
