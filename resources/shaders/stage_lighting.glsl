// The light that leaves the floor. It is linear, and may be far above 1.
uniform vec3 lineLight, peakLight;
uniform float reflectivity;
uniform sampler2D reflection;

const float grooveHalfWidth = 0.014, rimWidth = 0.09; // in cell widths

// The light of the grooves at a distance from the centre.
vec3 grooveLight(float radius) {
    Ring ring = ringAt(radius);
    vec3 tint = mix(lineLight, peakLight, smoothstep(0.35, 0.95, ring.level));
    // Rings grow as they leave the arcs, and die away in the distance.
    float strength = mix(0.04, 1.0, smoothstep(1.0, 1.9, radius)) * saturate(1.0 - radius / 34.0) / (1.0 + 0.012 * radius * radius);
    return 0.07 * lineLight + tint * (ring.glow * strength * strength * (12.0 - 3.0 * ring.level));
}

// `rise` is the sine of the ray's angle above the horizon.
vec3 backdrop(float rise) {
    float haze = 1.0 / (0.94 + 3.2 * sqrt(rise * rise + 0.0004));
    return vec3(0.0002, 0.0003, 0.001) + (0.05 * lineLight + 0.006 * peakLight) * haze * haze * haze * haze;
}

// How far the point on a level surface moves from one pixel to the next, to the right and upward.
mat2 pixelOnFloor(vec3 ray, float depth) {
    vec2 slope = ray.xy / min(ray.z, -1e-5);
    return 2.0 * depth * mat2(texel.x * (right.xy - slope * right.z), texel.y * (up.xy - slope * up.z));
}

// The mirrored scene, displaced as by a surface that leans along `lean`.
vec4 reflected(vec2 lean, float depth) {
    vec3 shift = vec3(lean, 0.0) / depth;
    return texture(reflection, uv + vec2(dot(shift, right) / dot(right, right), dot(shift, up) / dot(up, up)));
}

// The top of the cell at `centre`, where the ray meets it. `lifted` is 0 in the floor and 1 on a column.
vec3 tileLight(vec3 ray, float depth, vec2 centre, float lifted) {
    vec2 point = eye.xy + depth * ray.xy;
    float radius = length(point);
    mat2 pixel = pixelOnFloor(ray, depth);

    // Each pair of sides is filtered by the pixel's size across it, so receding lines stay sharp.
    vec3 across = (point / cellWidth - centre) * sideNormals, toSides = 0.5 - abs(across);
    vec3 blur = 1.3 * (abs(pixel[0] * sideNormals) + abs(pixel[1] * sideNormals)) / cellWidth + 1e-5;
    // On a column the line moves inward, or the outline would cut it into steps.
    float halfWidth = grooveHalfWidth * (1.0 - 0.25 * lifted);
    vec3 lines = lineCoverage(abs(toSides - lifted * min(halfWidth + 0.5 * blur, 0.2)), halfWidth, blur);
    float detail = 1.0 - smoothstep(0.25, 0.9, max(blur.x, max(blur.y, blur.z)));
    float groove = mix(4.0 * grooveHalfWidth, max(lines.x, max(lines.y, lines.z)), detail);

    // The rim slopes down to the groove, along the gradient of the distance to it.
    vec3 rims = clamp(1.0 - toSides / (rimWidth + blur), 0.0, 1.0);
    vec2 lean = sideNormals * (sign(across) * rims * rims * rimWidth / (rimWidth + blur)) * detail;
    float spill = 2.0 * max(abs(across.x), max(abs(across.y), abs(across.z)));
    spill *= spill;
    spill = mix(0.25, spill * spill * spill, detail);

    float character = mix(0.5, cellHash(centre), detail);
    float pool = 1.0 / (1.0 + 0.25 * radius * radius);
    vec3 slate = (vec3(0.002, 0.0025, 0.004) + 0.02 * lineLight) * (0.12 + pool) * (0.65 + 0.7 * character);
    slate *= 1.0 + 1.1 * dot(lean, vec2(-0.6, 0.8));

    vec4 image = reflected(0.035 * cellWidth * lean, depth) * reflectivity;
    vec3 glow = grooveLight(radius);
    float flash = character * character;
    vec3 face = slate * (1.0 - image.a) + image.rgb * image.rgb + glow * (0.012 * spill + 0.014 * flash * flash);

    vec2 radial = point * pixel / max(radius, 1e-4);
    vec3 arcs = lineLight * 16.0 * arcGlow(point, radius, abs(radial.x) + abs(radial.y));
    return mix(face, glow + 0.3 * face, groove) + arcs;
}

// The floor melts into the backdrop before its cells are too small to draw.
vec3 throughHaze(vec3 light, vec3 ray, float depth) {
    vec2 point = eye.xy + depth * ray.xy;
    float clear = saturate(1.0 - dot(point, point) / 2500.0);
    clear *= clear;
    return light * (ray.z < 0.0 ? clear * clear : 0.0) + backdrop(ray.z * inversesqrt(dot(ray, ray)));
}
