// Traces one ray against a spheroid and its rings, in the body's own axes and radii. Light adds in linear colour.
in vec2 screen;
uniform vec3 origin, forward, right, up, toLight;
uniform float spread; // 0 in perspective; otherwise the rays are parallel, and this far apart
uniform float depthBase, pixel, stretch, glow, relief, ambient, lightAngle;
uniform vec4 colour, air, shadows[4];
uniform vec2 rings;
uniform sampler2D day, night, ringProfile;
out vec4 result;

const float pi = 3.14159265;

vec3 linear(vec3 shown) { return shown * shown; }

vec4 ringAt(float radius, float footprint) {
    float width = rings.y - rings.x, across = (radius - rings.x) / width;
    vec4 ring = textureLod(ringProfile, vec2(across, 0.5), log2(max(1024.0 * footprint / width, 1.0)));
    ring.a *= clamp(min(radius - rings.x, rings.y - radius) / footprint + 0.5, 0.0, 1.0);
    return ring;
}

// The share of the light's disc that reaches a point.
float sunlight(vec3 point) {
    float share = 1.0;
#ifdef ECLIPSES
    for (int k = 0; k < 4; ++k) {
        vec3 toward = shadows[k].xyz - point;
        float along = max(dot(toward, toLight), 1e-6), blur = along * lightAngle, size = shadows[k].w;
        float miss = length(cross(toward, toLight));
        share *= 1.0 - min(1.0, size * size / (blur * blur)) * (1.0 - smoothstep(abs(size - blur), size + blur + 1e-3, miss));
    }
#endif
#ifdef RINGS
    float reach = -point.z / toLight.z;
    if (reach > 0.0) share *= 1.0 - 0.92 * ringAt(length(point.xy + reach * toLight.xy), max(2.0 * pixel, 0.012)).a;
#endif
    return share;
}

vec3 shade(vec3 onSphere, vec3 toEye) {
    vec3 normal = normalize(onSphere * vec3(1.0, 1.0, stretch));
    float facing = max(dot(normal, toEye), 0.0), height = dot(normal, toLight);
    vec4 ground = colour;
#ifdef MAP
    vec2 uv = vec2(atan(onSphere.y, onSphere.x) / (2.0 * pi) + 0.5, acos(clamp(onSphere.z, -1.0, 1.0)) / pi);
    float texels = float(textureSize(day, 0).x), level = max(0.0, log2(texels * pixel / (2.0 * pi * sqrt(facing + 0.1))));
    ground = textureLod(day, uv, level);
#endif
#ifdef STAR
    return mix(linear(ground.rgb), vec3(1.0), 0.45 * facing * facing) * (0.6 + 0.75 * sqrt(facing));
#else
    float diffuse = height;
#ifdef RELIEF
    // Bump mapping needs only the slope toward the light.
    vec3 east = normalize(vec3(-normal.y, normal.x, 1e-6)), north = cross(normal, east);
    float stride = exp2(level) / texels;
    vec2 toward = vec2(dot(toLight, east) / max(length(normal.xy), 0.2), -2.0 * dot(toLight, north));
    diffuse -= relief * 0.016 * (textureLod(day, uv + stride * toward, level).a - ground.a) / stride * smoothstep(-0.05, 0.12, height);
#endif
    float lit = sunlight(onSphere / vec3(1.0, 1.0, stretch)), water = 0.06;
    vec3 light = linear(ground.rgb) * (ambient + 1.2 * lit * max(diffuse, 0.0));
#ifdef NIGHT
    vec4 dark = textureLod(night, uv, level);
    water = dark.a;
    light += 1.8 * vec3(1.0, 0.72, 0.36) * dark.g * smoothstep(0.03, 0.3, dark.g) * (1.0 - smoothstep(-0.12, 0.04, height));
#endif
    light += 0.45 * water * lit * vec3(1.0, 0.93, 0.8) * pow(max(dot(reflect(-toLight, normal), toEye), 0.0), 36.0) * smoothstep(0.0, 0.1, height);
    float slant = 1.0 - facing;
    return mix(light, linear(air.rgb) * lit * smoothstep(-0.15, 0.5, height), air.a * (0.03 + 0.75 * slant * slant * slant) * smoothstep(-0.2, 0.1, height));
#endif
}

void main() {
    vec3 side = screen.x * right + screen.y * up;
    vec3 start = origin + spread * side, ray = spread > 0.0 ? forward : forward + side;
    // Stretched along the pole, the spheroid is a unit sphere. Its nearest point keeps the precision from afar.
    vec3 scale = vec3(1.0, 1.0, stretch), from = start * scale, along = ray * scale;
    float nearestAt = -dot(from, along) / dot(along, along);
    vec3 nearest = from + nearestAt * along;
    float miss = nearestAt > 0.0 ? length(nearest) : 1e3, inward = sqrt(max(1.0 - miss * miss, 0.0) / dot(along, along));
    float cover = clamp((1.0 - miss) / pixel + 0.5, 0.0, 1.0), hit = nearestAt - inward;

    vec4 sum = vec4(0.0);
#ifdef BALL
    if (cover > 0.0) sum = cover * vec4(sqrt(shade(normalize(nearest - inward * along), -normalize(ray))), 1.0);
#endif
#ifdef STAR
    float fall = max(0.0, (glow - miss) / (glow - 1.0));
    sum.rgb += (1.0 - cover) * colour.rgb * fall * fall * (0.3 + 0.55 / (1.0 + 5.0 * max(miss - 1.0, 0.0))) * min(1.0, 0.35 + fall);
#else
    float thin = clamp((1.03 - miss) / 0.03, 0.0, 1.0);
    sum.rgb += (1.0 - cover) * air.rgb * air.a * thin * thin * 0.85 * smoothstep(-0.25, 0.45, dot(nearest, toLight));
#endif
    float depth = cover > 0.5 ? hit : 1e30;
#ifdef RINGS
    float ringHit = -start.z / ray.z;
    vec3 point = start + ringHit * ray;
    vec4 ring = ringAt(length(point), max(fwidth(length(point)), 1e-5));
    if (ringHit > 0.0 && ring.a > 0.0) {
        vec3 beam = normalize(toLight * scale);
        float shadow = dot(point, beam) > 0.0 ? 1.0 : smoothstep(0.985, 1.015, length(cross(point, beam)));
        // From the unlit side, only the thin parts pass light.
        float shine = start.z * toLight.z > 0.0 ? 0.55 + 0.6 * sqrt(abs(toLight.z)) : 0.12 + 0.55 * (1.0 - ring.a);
        vec4 layer = ring.a * vec4(ring.rgb * sqrt(ambient + shine * shadow), 1.0);
        bool inFront = cover == 0.0 || ringHit < hit;
        sum = inFront ? layer + (1.0 - ring.a) * sum : sum + (1.0 - sum.a) * layer;
        if (inFront && ring.a > 0.5) depth = ringHit;
    }
#endif
    if (max(sum.a, max(sum.r, sum.b)) < 0.002) discard;
    result = sum;
    gl_FragDepth = min(depthBase + log2(max(depth, 1e-20)) / 128.0, 1.0);
}
