// What `#iKeyboard` adds, beside the texture and the `Key_` constants.

bool isKeyDown(int key) { return texelFetch(iKeyboard, ivec2(key, 0), 0).x > 0.5; }
bool isKeyPressed(int key) { return texelFetch(iKeyboard, ivec2(key, 1), 0).x > 0.5; }
bool isKeyToggled(int key) { return texelFetch(iKeyboard, ivec2(key, 2), 0).x > 0.5; }
bool isKeyReleased(int key) { return texelFetch(iKeyboard, ivec2(key, 3), 0).x > 0.5; }
