void main() {
    vec3 ray = rayThrough(uv);
    float depth = min(depthOfLevel(ray, 0.0), 1e4);
    vec2 centre = cellCentre((eye.xy + depth * ray.xy) / cellWidth);
    colour = vec4(throughHaze(tileLight(ray, depth, centre, 0.0), ray, depth), 0.0);
}
