// The share of the reflection that is to be blurred.
vec4 softShare(vec2 offset) {
    float softness;
    vec4 faded = fadedMirror(uv + offset * texel, softness);
    return faded * softness;
}

void main() {
    colour = 0.25 * (softShare(vec2(-0.125, -0.375)) + softShare(vec2(0.375, -0.125)) +
                     softShare(vec2(0.125, 0.375)) + softShare(vec2(-0.375, 0.125)));
}
