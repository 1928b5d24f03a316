// Scales the floor to the screen, and writes its depth so that it hides what lies below it.
uniform sampler2D developed;
uniform bool hidesScene;

void main() {
    const float allowance = 0.004; // keeps what lies on the floor in front of it
    vec4 picture = texture(developed, uv);
    vec3 ray = rayThrough(uv);
    float depth = depthOfLevel(ray, picture.a * tallest - allowance);
    colour = vec4(picture.rgb, 1.0);
    gl_FragDepth = hidesScene && ray.z < 0.0 ? 0.5 + log2(depth) / 128.0 : 1.0;
}
