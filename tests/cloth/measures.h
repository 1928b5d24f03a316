#pragma once

#include "core/compute/box_pairs.h"
#include "core/run/snapshot.h"

#include <algorithm>

namespace orrery {

/// Of the structural links that are left.
inline double meanStrain(const Snapshot& snapshot) {
    const ClothMesh& mesh = *snapshot.cloth->mesh;
    const LinkFamily& links = mesh.family(LinkKind::structural);
    const Vectors& at = snapshot.state.position;
    double sum = 0, count = 0;
    for (Index i = 0; i < links.size(); ++i) {
        if (snapshot.cloth->broken[links.first + i] != 0)
            continue;
        const double length = (at.row(mesh.particleOf[links.a[i]]) - at.row(mesh.particleOf[links.b[i]])).norm();
        sum += std::abs(length / links.rest[i] - 1);
        ++count;
    }
    return sum / count;
}

/// How often an edge of one triangle pierces another. It shares no code with the cloth's contacts.
inline int countCrossings(const Snapshot& snapshot) {
    const auto& triangles = snapshot.cloth->triangles;
    const auto at = [&](int particle) { return Vec3(snapshot.state.position.row(particle)); };
    const auto side = [&](int a, int b, int c, int d) {
        return (at(b) - at(a)).cross(at(c) - at(a)).dot(at(d) - at(a)) > 0;
    };
    const auto piercings = [&](const auto& edges, const auto& face) {
        const auto [a, b, c] = face;
        int count = 0;
        for (int k = 0; k < 3; ++k) {
            const int p = edges[k], q = edges[(k + 1) % 3];
            if (std::ranges::count(face, p) + std::ranges::count(face, q) == 0 &&
                side(a, b, c, p) != side(a, b, c, q) && side(p, q, a, b) == side(p, q, b, c) &&
                side(p, q, b, c) == side(p, q, c, a))
                ++count;
        }
        return count;
    };
    std::vector<Box> boxes;
    for (const auto& [a, b, c] : triangles)
        boxes.push_back(Box(at(a)).extend(at(b)).extend(at(c)));
    int count = 0;
    for (const auto& [i, j] : overlappingPairs(boxes, std::ssize(boxes)))
        count += piercings(triangles[i], triangles[j]) + piercings(triangles[j], triangles[i]);
    return count;
}

} // namespace orrery
