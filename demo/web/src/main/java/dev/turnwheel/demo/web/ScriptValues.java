package dev.turnwheel.demo.web;

import java.util.Collection;
import java.util.Map;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Hands maps, lists and plain values to a script. The site's {@code engine.d.ts} gives their shapes. */
public final class ScriptValues {
    private ScriptValues() {}

    /** Converts a value. A long or an exact number becomes text, since a script's numbers would round it. */
    public static JSObject of(Object value) {
        if (value instanceof Map<?, ?> map) {
            JSMapLike<JSObject> object = JSObjects.createWithoutProto();
            map.forEach((name, item) -> object.set(name.toString(), of(item)));
            return object;
        }
        if (value instanceof Collection<?> items) {
            JSArray<JSObject> array = new JSArray<>();
            for (Object item : items) {
                array.push(of(item));
            }
            return array;
        }
        if (value instanceof Boolean flag) {
            return JSBoolean.valueOf(flag);
        }
        return value instanceof Integer || value instanceof Double
                ? JSNumber.valueOf(((Number) value).doubleValue())
                : JSString.valueOf(value.toString());
    }
}
