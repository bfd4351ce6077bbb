package kata;

/** A port: runs the scenarios on the agent's work. */
public interface Scenarios {
    boolean pass();
}
