// What `#iKeyboard` adds, beside the texture and the `Key_` constants.

fn isKeyDown(key: i32) -> bool { return textureLoad(iKeyboard, vec2i(key, 0), 0).x > 0.5; }
fn isKeyPressed(key: i32) -> bool { return textureLoad(iKeyboard, vec2i(key, 1), 0).x > 0.5; }
fn isKeyToggled(key: i32) -> bool { return textureLoad(iKeyboard, vec2i(key, 2), 0).x > 0.5; }
fn isKeyReleased(key: i32) -> bool { return textureLoad(iKeyboard, vec2i(key, 3), 0).x > 0.5; }
