#include "core/model/lesson.h"

#include "core/model/properties.h"

namespace orrery {

const std::vector<Property<LessonStep>>& lessonStepProperties() {
    static const auto properties = [] {
        PropertyList<LessonStep> list;
        list.changing(Effect::display);
        list.add("title", &LessonStep::title, Core::tr("Title"), Core::tr("The step's heading."));
        list.add("text", &LessonStep::text, Core::tr("Text"), Core::tr("What to look at, and what to try."))
            .as(Kind::paragraph);
        list.add("panel", &LessonStep::panel, Core::tr("Panel"), Core::tr("The panel that is shown beside the text."))
            .among({{"none", Core::tr("None")},
                    {"bodies", Core::tr("Bodies")},
                    {"properties", Core::tr("Properties")},
                    {"plots", Core::tr("Plots")},
                    {"lab", Core::tr("Integrator lab")},
                    {"events", Core::tr("Events")},
                    {"forces", Core::tr("Forces")},
                    {"mission", Core::tr("Mission")}});
        list.add("seek", &LessonStep::seek, Core::tr("Go to its time"),
                 Core::tr("Otherwise the run stays where it is."));
        list.add("time", &LessonStep::time, Core::tr("Time"), Core::tr("A time since the start, or a date."))
            .asMoment();
        list.add("play", &LessonStep::play, Core::tr("Start playing"), Core::tr("Otherwise the step begins paused."));
        auto all = list.finish();

        constexpr std::string_view prefix = "view.";
        for (const auto& whole : scenarioProperties()) {
            if (!whole.key.starts_with(prefix))
                continue;
            all.push_back({whole, [&whole](const LessonStep& step) { return whole.get({.view = step.view}); },
                           [&whole](LessonStep& step, const Value& value) {
                               Scenario holder{.view = step.view};
                               whole.set(holder, value);
                               step.view = holder.view;
                           }});
            all.back().key.erase(0, prefix.size());
        }
        return all;
    }();
    return properties;
}

} // namespace orrery
