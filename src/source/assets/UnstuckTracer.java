// Appended to a program that is traced: see tracing.hpp. The program's own classes may hide any
// short name, so those of the library are spelt out.
class UnstuckTracer {
    static final java.util.Map<Integer, Integer> visits = new java.util.HashMap<>();
    static long skipped;
    static int written;
    static String name = "";

    static int mostVisits() {
        return written < 16000 ? 64 : written < 32000 ? 8 : written < 47000 ? 1 : 0;
    }

    static void write(String record) {
        written += record.length() + 1;
        System.err.println(record);
    }

    static void step(int line) {
        if (visits.merge(line, 1, Integer::sum) > mostVisits()) {
            ++skipped;
            return;
        }
        write("\u001e" + line + " " + skipped);
        skipped = 0;
    }

    static void index(String part, Object index) {
        if (skipped == 0) name += part + shown(index, 2);
    }

    static void value(String part, Object value) {
        String text = skipped == 0 ? shown(value, 0) : "?";
        if (!text.equals("?")) write("\u001f" + name + part + "\t" + text);
        name = "";
    }

    static String shown(Object value, int depth) {
        if (value == null || value instanceof Number || value instanceof Boolean) return "" + value;
        if (value instanceof Character) return "'" + value.toString().replace("\n", "\\n") + "'";
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            String start = text.subSequence(0, Math.min(40, text.length())).toString();
            return '"' + start.replace("\n", "\\n") + (text.length() > 40 ? "...\"" : "\"");
        }
        if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            return shown(entry.getKey(), depth) + ": " + shown(entry.getValue(), depth);
        }
        if (value instanceof java.util.Map) return shown(((java.util.Map<?, ?>) value).entrySet(), depth);
        java.util.List<Object> items = itemsOf(value);
        if (items == null) return "?";
        StringBuilder text = new StringBuilder();
        for (Object item : items) {
            text.append(text.length() > 0 ? ", " : "");
            if (depth > 2 || text.length() > 60 >> depth) return "[" + text + "...]";
            text.append(shown(item, depth + 1));
        }
        return "[" + text + "]";
    }

    // The first items of an array or a collection, or the fields of one of the program's objects.
    static java.util.List<Object> itemsOf(Object value) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        if (value.getClass().isArray()) {
            for (int at = 0; at < Math.min(32, java.lang.reflect.Array.getLength(value)); ++at)
                items.add(java.lang.reflect.Array.get(value, at));
        } else if (value.getClass().getClassLoader() == UnstuckTracer.class.getClassLoader()) {
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
                field.setAccessible(true);
                try {
                    items.add(field.get(value));
                } catch (IllegalAccessException hidden) {
                    return null;
                }
            }
        } else if (value instanceof java.util.Collection) {
            ((java.util.Collection<?>) value).stream().limit(32).forEach(items::add);
        } else {
            return null;
        }
        return items;
    }
}
