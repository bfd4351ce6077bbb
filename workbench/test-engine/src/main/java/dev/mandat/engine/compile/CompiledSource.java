package dev.mandat.engine.compile;

import java.util.Map;

/**
 * What one source file compiled to.
 *
 * @param classes bytecode by binary name
 */
public record CompiledSource(String path, Map<String, byte[]> classes, ClassOutline outline) {}
