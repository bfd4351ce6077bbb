package dev.mandat.core.agent;

/** What a tool gave back. */
public record ToolResult(String output, boolean error) {}
