uniform sampler2D mirrored, mirroredDepth;

// The mirrored scene, faded with its depth below the floor. Deeper parts have more softness, from 0 to 1.
vec4 fadedMirror(vec2 place, out float softness) {
    vec3 ray = rayThrough(place);
    float stored = texture(mirroredDepth, place).r;
    // Glows and trails write no depth. They are taken to be as far away as the middle of the scene.
    float assumed = max(dot(vec3(0.0, 0.0, -1.0) - eye, forward), depthOfLevel(ray, 0.0));
    float depth = stored < 1.0 ? exp2(128.0 * (stored - 0.5)) : assumed;
    float below = -(eye.z + depth * ray.z);
    softness = saturate(below * 0.9);
    // What has sunk through the floor has its image above it, where no mirror shows it.
    float fade = saturate(1.0 + 50.0 * below) / (1.0 + 0.4 * below * below);
    return texture(mirrored, place) * fade;
}
