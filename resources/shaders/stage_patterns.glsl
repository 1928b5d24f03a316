// The floor's shapes, as distance functions.
uniform float cellWidth;
uniform float ringSpacing, ringPhase, ringLevels[32];
uniform float arcTurns;

// The normals of a hexagon's three pairs of sides. Neighbouring centres lie one cell width along each.
const mat3x2 sideNormals = mat3x2(1.0, 0.0, 0.5, 0.8660254, -0.5, 0.8660254);

// From 0 to 1, for whole or half numbers. Only the last step rounds, so all drivers agree.
float hash(float n) {
    float a = fract(n * (633.0 / 1024.0) + 0.3125);
    return fract(a * (a * 1024.0 + 7.0) * 0.0731);
}

// In cell widths. The centres form two rectangular grids, and the nearer candidate wins.
vec2 cellCentre(vec2 point) {
    const vec2 period = vec2(1.0, 1.7320508);
    vec2 even = floor(point / period + 0.5) * period, odd = (floor(point / period) + 0.5) * period;
    return dot(point - even, point - even) < dot(point - odd, point - odd) ? even : odd;
}

float cellHash(vec2 centre) {
    vec2 index = floor(centre * vec2(2.0, 1.1547005) + 0.5);
    return hash(index.x * 3.0 + index.y * 59.0);
}

// How much of a pixel a line covers. A line thinner than the pixel gets fainter and keeps its light.
vec3 lineCoverage(vec3 away, float halfWidth, vec3 pixel) {
    return clamp(min(halfWidth - away + 0.5 * pixel, 2.0 * halfWidth) / pixel, 0.0, 1.0);
}

struct Ring {
    float glow;  // 1 on the crest of the nearest ring, 0 between rings
    float level; // its signal
};

Ring ringAt(float radius) {
    float place = radius / ringSpacing - ringPhase, nearest = floor(place + 0.5), ahead = place - nearest;
    float level = ringLevels[int(clamp(nearest, 0.0, 31.0))];
    // A steep front and a longer wake.
    float width = mix(0.22, 0.34, level) * (ahead > 0.0 ? 0.8 : 1.45);
    float fall = saturate(1.0 - abs(ahead) / width);
    float crest = fall * fall * (3.0 - 2.0 * fall);
    return Ring(crest * crest * saturate(nearest + ringPhase), level);
}

// Arcs with a bright head and a long tail circle the scene in lanes. `pixel` is the size of a pixel along the radius.
float arcGlow(vec2 point, float radius, float pixel) {
    const float innermost = 0.62, laneWidth = 0.11, lanes = 7.0;
    float place = (radius - innermost) / laneWidth, lane = floor(place);
    float offset = hash(lane + 3.0), character = hash(lane * 7.0 + 20.0);

    float direction = mod(lane, 2.0) * 2.0 - 1.0;
    float speed = floor(10.0 + 22.0 * character) / 16.0, count = 1.0 + floor(offset * 2.99);
    float turns = direction * atan(point.y, point.x + 1e-9) * 0.15915494 - speed * arcTurns + offset;
    float along = saturate((fract(turns * count) - 0.35) / 0.65);
    float tail = along * along * along * saturate((1.0 - along) * radius * 60.0 / count);

    float halfWidth = mix(0.05, 0.2, character * character), blur = pixel / laneWidth;
    float blurredWidth = min(halfWidth + blur, 0.5);
    float across = saturate(1.0 - abs(place - lane - 0.5) / blurredWidth);
    across = mix(across * across / blurredWidth, 2.0 / 3.0, saturate(2.0 * blur - 0.7)) * halfWidth;
    return lane >= 0.0 && lane < lanes ? across * (tail + 0.004) : 0.0;
}
