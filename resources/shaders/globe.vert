uniform vec4 box;
out vec2 screen;

void main() {
    screen = mix(box.xy, box.zw, bvec2(gl_VertexID & 1, gl_VertexID >> 1)); // exact, so boxes meet without a seam
    gl_Position = vec4(screen, 0.0, 1.0);
}
