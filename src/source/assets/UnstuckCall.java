/**
 * Follows a solution's own text, so it can import nothing. See driver.hpp. The input is known to be
 * JSON with no blanks. It has no lambda and joins no strings with +, as those start slowly.
 */
class UnstuckCall {
    private static String input;
    private static int at;

    public static void main(String[] words) throws Throwable {
        input = new String(System.in.readAllBytes(), "UTF-8");
        int count = input.split("\n").length;
        java.lang.reflect.Method method = null;
        for (java.lang.reflect.Method other : Solution.class.getDeclaredMethods()) {
            if (!other.getName().equals("METHOD_NAME") || other.getParameterCount() != count) continue;
            if (method == null || java.lang.reflect.Modifier.isPublic(other.getModifiers())) method = other;
        }
        Object[] arguments = new Object[count];
        for (int nth = 0; nth < count; ++nth, ++at) {
            arguments[nth] = take(method.getGenericParameterTypes()[nth]);
        }
        method.setAccessible(true);
        StringBuilder answer = new StringBuilder("\n@unstuck-answer ");
        try {
            put(method.invoke(new Solution(), arguments), answer);
        } catch (java.lang.reflect.InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
        System.out.write(answer.append('\n').toString().getBytes("UTF-8"));
        System.out.flush();
    }

    private static Object take(java.lang.reflect.Type type) {
        if (input.charAt(at) == '[') return takeList(type);
        if (input.charAt(at) == '"') {
            StringBuilder text = new StringBuilder();
            for (char letter; (letter = input.charAt(++at)) != '"'; text.append(letter)) {
                if (letter != '\\') continue;
                letter = input.charAt(++at);
                letter = letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == 'r' ? '\r' : letter;
            }
            ++at;
            boolean isLetter = type == char.class || type == Character.class;
            return isLetter ? (Object) text.charAt(0) : text.toString();
        }
        int start = at;
        while (at < input.length() && ",]\n".indexOf(input.charAt(at)) < 0) ++at;
        String word = input.substring(start, at);
        if (type == int.class || type == Integer.class) return (int) Long.parseLong(word);
        if (type == long.class || type == Long.class) return Long.parseLong(word);
        if (type == float.class || type == Float.class) return Float.parseFloat(word);
        if (type == double.class || type == Double.class) return Double.parseDouble(word);
        return word.equals("true") || word.equals("1");
    }

    private static Object takeList(java.lang.reflect.Type type) {
        Class<?> component = type instanceof Class ? ((Class<?>) type).getComponentType() : null;
        java.lang.reflect.Type item = component != null
                ? component
                : ((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0];
        java.util.ArrayList<Object> items = new java.util.ArrayList<>();
        if (input.charAt(at + 1) == ']') ++at;
        while (input.charAt(at++) != ']') items.add(take(item));
        if (component == null) return items;
        Object array = java.lang.reflect.Array.newInstance(component, items.size());
        for (int nth = 0; nth < items.size(); ++nth) {
            java.lang.reflect.Array.set(array, nth, items.get(nth));
        }
        return array;
    }

    private static void put(Object value, StringBuilder json) {
        if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
        if (value instanceof java.util.stream.IntStream) value = ((java.util.stream.IntStream) value).toArray();
        if (value instanceof CharSequence || value instanceof Character) {
            json.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter == '"' || letter == '\\') json.append('\\');
                json.append(letter < ' ' ? String.format("\\u%04x", (int) letter) : letter);
            }
            json.append('"');
        } else if (value != null && value.getClass().isArray()) {
            json.append('[');
            for (int nth = 0; nth < java.lang.reflect.Array.getLength(value); ++nth) {
                if (nth > 0) json.append(',');
                put(java.lang.reflect.Array.get(value, nth), json);
            }
            json.append(']');
        } else {
            json.append(value);
        }
    }
}
