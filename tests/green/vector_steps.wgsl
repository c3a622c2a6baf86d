// A loop's step runs once for each iteration, though neighbouring pixels leave at other times.
fn mainImage(p: vec2f) -> vec4f {
    var plain = vec2f();
    var skipping = vec2f();
    var sum = 0.0;
    for (; plain.x < floor(p.x); plain += 1.0) {}
    for (; skipping.x < floor(p.x); skipping += 1.0) {
        if skipping.x > p.y { continue; }
        sum += 1.0;
    }
    let ok = all(plain * 0.5 == floor(p.xx) * 0.5) && all(skipping * 0.5 == floor(p.xx) * 0.5) && sum < 99;
    return vec4f(f32(!ok), f32(ok), 0, 1);
}
