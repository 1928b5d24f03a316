uniform vec4 box;
out vec2 screen;

void main() {
    screen = mix(box.xy, box.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(screen, 0.0, 1.0);
}
