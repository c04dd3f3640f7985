package kata_judge.driver;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The compiled solution. Each loader that it gives has the classes anew, and so their static fields. */
final class Build {
    /** jdb sets a breakpoint only in the first class of a name. It is given one case, so one loader will do. */
    private static final boolean IS_DEBUGGED = System.getenv("KATA_JDB") != null;
    final Map<?, ?> manifest;
    /** What stack traces call the solution's file. */
    final String fileName;

    private final String folder;
    private ClassLoader onlyLoader;
    private final Map<String, byte[]> bytecode = new ConcurrentHashMap<>();

    Build(String folder) throws IOException {
        this.folder = folder;
        manifest = (Map<?, ?>) Json.parse(new String(read(new File(folder, "manifest.json")), StandardCharsets.UTF_8), 0);
        fileName = (String) manifest.get("fileName");
        Sampler.startIfAsked(fileName);
    }

    static byte[] read(File file) throws IOException {
        try (FileInputStream in = new FileInputStream(file)) {
            return in.readAllBytes();
        }
    }

    /**
     * The classes of the solution's own file, outer ones first. They are for looking at and never run, so keeping them
     * keeps no case's static data on the heap.
     */
    List<Class<?>> classes() throws ClassNotFoundException {
        ClassLoader loader = newLoader();
        List<Class<?>> found = new ArrayList<>();
        for (Object name : (List<?>) manifest.get("classes")) found.add(loader.loadClass((String) name));
        for (int index = 0; index < found.size(); index++) found.addAll(List.of(found.get(index).getDeclaredClasses()));
        return found;
    }

    ClassLoader newLoader() {
        if (!IS_DEBUGGED) return makeLoader();
        if (onlyLoader == null) onlyLoader = makeLoader();
        return onlyLoader;
    }

    private ClassLoader makeLoader() {
        return new ClassLoader(Build.class.getClassLoader()) {
            /** Its own first: asking the parent costs a search of the disk and an exception. */
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                Class<?> loaded = findLoadedClass(name);
                if (loaded != null) return loaded;
                byte[] code = bytecodeOf(name);
                return code.length == 0 ? getParent().loadClass(name) : defineClass(name, code, 0, code.length);
            }
        };
    }

    /** Empty for a class that is not the solution's. */
    private byte[] bytecodeOf(String name) throws ClassNotFoundException {
        if (!bytecode.containsKey(name)) {
            File file = new File(folder, "classes/" + name.replace('.', '/') + ".class");
            try {
                bytecode.put(name, file.isFile() ? read(file) : new byte[0]);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
        return bytecode.get(name);
    }
}
