package dev.mandat.engine.compile;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Classes without their method bodies: signatures, constants and annotations. */
final class ClassOutline {
    private ClassOutline() {}

    static String of(Collection<byte[]> classes) {
        MessageDigest digest = sha256();
        for (byte[] bytecode : classes) {
            ClassNode node = new ClassNode();
            new ClassReader(bytecode).accept(node, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
            // Helpers, lambdas and the inner classes of other types come and go with the bodies.
            node.methods.removeIf(method -> (method.access & Opcodes.ACC_PRIVATE) != 0);
            node.innerClasses.removeIf(inner -> !inner.name.startsWith(node.name));
            ClassWriter writer = new ClassWriter(0);
            node.accept(writer);
            digest.update(writer.toByteArray());
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
