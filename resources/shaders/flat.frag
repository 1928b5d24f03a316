in vec4 tint;
in vec2 uv;
uniform sampler2D picture;
uniform float pixelRatio;
out vec4 result;

void main() {
#if defined(LAYER)
    result = texture(picture, uv).bgra; // a QImage's bytes
    return;
#endif
    vec4 colour = tint;
#if defined(PICTURE)
    colour.rgb *= texture(picture, uv).rgb;
#elif defined(LINES)
    colour.a *= clamp((uv.y - abs(uv.x)) * pixelRatio + 0.5, 0.0, 1.0);
#elif defined(DOTS)
    colour.a *= 1.0 - smoothstep(0.2, 0.56, length(gl_PointCoord - 0.5));
#endif
    result = vec4(colour.rgb * colour.a, colour.a);
}
