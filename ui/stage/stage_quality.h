#pragma once

namespace orrery {

/// Chooses the floor's resolution from how long it takes to draw.
class StageQuality {
public:
    /// Of the 67 ms of a frame at 15 frames/s, software OpenGL needs the rest for the scene and the window.
    static constexpr double budgetSeconds = 0.026;

    /// `finest` is the scale beyond which nothing is gained.
    explicit StageQuality(double finest) : m_finest(finest) {}

    double finest() const { return m_finest; }
    /// The floor's pixels for each of the screen's, along a side.
    double scale() const { return m_scale; }
    /// Timing stalls a graphics card, so frames well within the budget are seldom timed.
    bool timesNextFrame();
    void record(double seconds);

private:
    double m_finest, m_scale = 1;
    double m_fastest = 0;
    int m_samples = 0, m_framesToSkip = 0;
};

} // namespace orrery
