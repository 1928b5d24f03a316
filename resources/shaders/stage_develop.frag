// Turns light into display colours. Alpha, the floor's height as a share of the tallest column, passes through.
uniform sampler2D floorLight, bloom;
uniform float bloomStrength;

in vec2 uv;
out vec4 colour;

void main() {
    vec4 own = texelFetch(floorLight, ivec2(gl_FragCoord.xy), 0);
    vec3 light = max(own.rgb, 0.0) + bloomStrength * texture(bloom, uv).rgb;
    // As on film, strong light of one colour spills into the others, so a line's core is white.
    float brightest = max(light.r, max(light.g, light.b));
    light += 0.035 * brightest * brightest;
    // Dither, because dark gradients show bands in eight bits.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(sqrt(light * inversesqrt(1.0 + light * light)) + dither / 255.0, own.a);
}
