#pragma once

#include "ui/viewport/viewport.h"

namespace orrery {

/// `count` pictures of the view, one every `interval` of simulated time from now.
struct Recording {
    QSize pixels;
    double interval;
    int count;

    static constexpr int framesPerSecond = 30;
};

// Neither blocks. Both show their progress, with Cancel.
/// Saves STEM0000.png and on. Throws if one of them exists.
void recordFrames(Document& document, Viewport& viewport, const QString& stem, const Recording& recording);
/// MP4 or GIF, by the path's ending. The file appears only once it is whole. Throws if ffmpeg is not installed.
void recordVideo(Document& document, Viewport& viewport, const QString& path, const Recording& recording);

} // namespace orrery
