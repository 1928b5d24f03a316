#pragma once

#include "tests/ui/user.h"

#include <QListWidget>
#include <QScrollBar>

namespace orrery {

/// Picks a lesson on the start page, on a laptop's screen.
class Teacher : public User {
public:
    explicit Teacher(const QString& title) {
        window.resize(1366, 740);
        press("Ctrl+E");
        auto& list = find<QListWidget>("lessons", &dialog());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.findItems(title, Qt::MatchExactly).at(0)).center());
        photograph("start-page");
        answer();
        settle();
    }

    /// Leaves a step, whose text must have been whole, for the next.
    void next() {
        done();
        push("next");
    }

    void done() {
        photograph(qs(document.settings().name) + u' ' + find<QLabel>("stepTitle").text());
        CHECK(window.size() == QSize(1366, 740));
        CHECK(find<QScrollArea>("stepPage").verticalScrollBar()->maximum() == 0);
    }

    void watchUntil(double time) {
        REQUIRE(document.playback().isPlaying());
        waitFor([&] { return now().time > time; });
        press("Ctrl+0");
        press("Space");
        goTo(QString::number(time)); // how far it overshoots depends on the machine
    }

    QStringList notes() {
        QStringList texts;
        const Scene scene = view.scene();
        for (const Annotation& note : scene.annotations)
            texts << note.text;
        for (const KeyEntry& entry : scene.key)
            texts << entry.text;
        return texts;
    }

    QPointF pixelOfNote(const QString& opening) {
        for (const Annotation& note : view.scene().annotations)
            if (note.text.startsWith(opening))
                return camera().project(note.position).value();
        throw std::runtime_error("nothing in the view says " + opening.toStdString());
    }

    Orbit orbit(const std::string& name, const std::string& about) {
        const Scenario& scenario = *now().scenario;
        return orbitOf(motionOf(now(), name) - motionOf(now(), about),
                       scenario.gm(rowOf(name)) + scenario.gm(rowOf(about)));
    }
};

} // namespace orrery
