// The honeycomb as columns. The ray marches from wall to wall, so it cannot step over a corner.
const int mostSteps = 40;

// Columns ride on the rings. They lie flat under the scene, and in the distance, where they could only flicker.
float columnHeight(vec2 centre) {
    float radius = length(centre) * cellWidth;
    float swell = abs(2.0 * fract(radius / ringSpacing - ringPhase + 0.06) - 1.0);
    swell *= swell * (3.0 - 2.0 * swell);
    float room = saturate(radius - 1.4 - 0.5 * cellWidth) * saturate(3.0 - 0.25 * radius);
    return tallest * room * mix(0.1 + 0.45 * swell, 0.4 + 0.6 * swell, cellHash(centre));
}

vec3 wallLight(vec3 ray, float depth, vec2 centre, float height) {
    vec3 point = eye + depth * ray;
    vec3 across = (point.xy / cellWidth - centre) * sideNormals, away = abs(across);
    float nearest = max(away.x, max(away.y, away.z)), farthest = min(away.x, min(away.y, away.z));
    vec2 normal = sideNormals * (sign(across) * step(nearest, away));

    float drop = (height - point.z) / cellWidth, pixel = 2.6 * depth * texel.y * length(up) / cellWidth;
    float corner = lineCoverage(vec3(farthest), 0.6 * grooveHalfWidth, vec3(pixel)).x;
    float shade = 1.0 / (1.0 + 5.0 * drop);
    vec3 slate = (vec3(0.001) + 0.004 * lineLight) * (1.0 + 0.8 * dot(normal, vec2(-0.6, 0.8)));
    return slate * shade + grooveLight(length(point.xy)) * (0.15 * corner + 0.03) * shade * shade;
}

void main() {
    vec3 ray = rayThrough(uv);
    float floorDepth = min(depthOfLevel(ray, 0.0), 1e4);
    float depth = min(depthOfLevel(ray, tallest), floorDepth);
    vec2 origin = eye.xy / cellWidth, heading = ray.xy / cellWidth;
    vec2 centre = cellCentre(origin + depth * heading);

    vec3 closing = heading * sideNormals, facing = step(0.0, closing) * 2.0 - 1.0;
    vec3 slowness = 1.0 / max(abs(closing), 1e-6);
    float height = 0.0, topDepth = floorDepth;
    bool hit = false;
    int steps = ray.z < 0.0 && depth < 60.0 ? mostSteps : 0;
    for (int i = 0; i < steps; ++i) {
        height = columnHeight(centre);
        topDepth = depthOfLevel(ray, height);
        vec3 exits = (0.5 - facing * ((origin - centre) * sideNormals)) * slowness;
        float exit = min(exits.x, min(exits.y, exits.z));
        hit = topDepth <= exit;
        if (hit)
            break;
        depth = exit;
        vec3 side = exits.x == exit ? vec3(1, 0, 0) : exits.y == exit ? vec3(0, 1, 0) : vec3(0, 0, 1);
        centre += sideNormals * (facing * side);
    }
    if (!hit) {
        depth = topDepth = floorDepth;
        centre = cellCentre(origin + depth * heading);
    }

    bool isWall = topDepth < depth;
    depth = max(depth, topDepth);
    float lifted = hit ? saturate(10.0 * height / cellWidth) : 0.0;
    vec3 light = isWall ? wallLight(ray, depth, centre, height) : tileLight(ray, depth, centre, lifted);
    colour = vec4(throughHaze(light, ray, depth), hit ? (eye.z + depth * ray.z) / max(tallest, 1e-6) : 0.0);
}
