// One step down or up the bloom's pyramid: the mean of four samples, less the light that does not glow.
uniform sampler2D source;
uniform vec2 reach;
uniform float threshold;

in vec2 uv;
out vec4 colour;

vec3 glowAt(vec2 corner) {
    vec3 light = texture(source, uv + corner * reach).rgb;
    float brightest = max(light.r, max(light.g, light.b));
    return light * (max(brightest - threshold, 0.0) / max(brightest, 1e-6));
}

void main() {
    colour = vec4(0.25 * (glowAt(vec2(-1, -1)) + glowAt(vec2(1, -1)) + glowAt(vec2(-1, 1)) + glowAt(vec2(1, 1))), 0.0);
}
