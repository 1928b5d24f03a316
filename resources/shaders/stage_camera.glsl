uniform vec3 eye, forward;
uniform vec3 right, up; // each reaches the edge of the picture
uniform float tallest;  // the greatest height of a column
uniform vec2 texel;     // the size of a pixel of the target, in uv

in vec2 uv;
out vec4 colour;

// Its length along the view axis is 1, so distances along it are depths.
vec3 rayThrough(vec2 place) {
    return forward + (2.0 * place.x - 1.0) * right + (2.0 * place.y - 1.0) * up;
}

// Large but finite above the horizon.
float depthOfLevel(vec3 ray, float height) {
    return (eye.z - height) / max(-ray.z, 1e-5);
}

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}
