package dev.mandat.engine.compile;

import java.util.Map;

/**
 * What one source file compiled to.
 *
 * @param classes bytecode by binary name
 * @param outline a digest of all that another source can see of these classes
 */
public record CompiledSource(String path, Map<String, byte[]> classes, String outline) {}
