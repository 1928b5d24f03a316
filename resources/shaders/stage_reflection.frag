// Joins the sharp share of the reflection to the blurred one.
uniform sampler2D soft;

void main() {
    float softness;
    vec4 faded = fadedMirror(uv, softness);
    colour = faded * (1.0 - softness) + texture(soft, uv);
}
