// Draws what the CPU has projected: faces, line ribbons and dots.
layout(location = 0) in vec4 place; // pixel x and y, depth, w
layout(location = 1) in vec4 colour;
layout(location = 2) in vec2 extra;
uniform vec2 size;
uniform float pixelRatio;
out vec4 tint;
out vec2 uv;

void main() {
    tint = colour;
    uv = extra;
    gl_Position = vec4(2.0 * place.x / size.x - 1.0, 1.0 - 2.0 * place.y / size.y, 2.0 * place.z - 1.0, 1.0) * place.w;
#ifdef DOTS
    gl_PointSize = max(extra.x * pixelRatio, 1.0);
#endif
}
