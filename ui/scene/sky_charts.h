#pragma once

#include "core/sky/shadow.h"
#include "ui/scene/sky.h"

namespace orrery {

/// What needs more than the present moment to draw, and so is worked out in the background: a body's path against the
/// stars, and the track of an eclipse.
class SkyCharts : public QObject {
public:
    SkyCharts(Document& document, std::function<void()> onReady)
        : m_document(document), m_onReady(std::move(onReady)) {}

    void addPath(const SceneInput& input, const SkyView& sky, Scene& scene);
    void addEclipseTrack(const SceneInput& input, Scene& scene);
    bool isLoading() const { return m_working; }

private:
    struct Path {
        /// All that it was made from, but for the time.
        std::string basis;
        double middle = 0;
        std::vector<double> times;
        std::vector<Vec3> directions;
        std::vector<std::pair<double, QString>> dates;

        Vec3 directionAt(double time) const;
    };
    struct Track {
        int revision = -1;
        BodyId moon = 0;
        ShadowTrack lines;
    };

    static Path pathOf(const Scenario& scenario, const Site& site, Index body, double span, const Progress& progress);
    /// Gives `result` what `work` makes of the present, or `fallback` if it fails.
    template <class Result, class Work>
    void start(Result& result, Result fallback, Work work);

    Document& m_document;
    std::function<void()> m_onReady;
    bool m_working = false;
    Path m_path;
    Track m_track;
};

} // namespace orrery
