// The binomial filter 1 4 6 4 1 along one axis. Each outer sample falls between two pixels and weighs both.
uniform sampler2D source;
uniform vec2 stride;

in vec2 uv;
out vec4 colour;

void main() {
    colour = (6.0 * texture(source, uv) + 5.0 * texture(source, uv - 1.2 * stride) +
              5.0 * texture(source, uv + 1.2 * stride)) / 16.0;
}
