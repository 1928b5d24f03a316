#include "ui/docks/lesson_panel.h"

#include "core/model/lesson.h"

namespace orrery {

LessonPanel::LessonPanel(Document& document, std::function<void(const std::string&)> showPanel)
    : m_document(document), m_showPanel(std::move(showPanel)), m_title(headingLabel()), m_text(plainLabel()),
      m_count(plainLabel()),
      m_back(button("back", Ui::tr("Back"), Ui::tr("The step before (Ctrl+PgUp)"), [this] { begin(step() - 1); })),
      m_next(button("next", Ui::tr("Next"), Ui::tr("The next step (Ctrl+PgDown)"), [this] { begin(step() + 1); })),
      m_edit(button("editLesson", Ui::tr("Edit"), Ui::tr("Write or change the lesson."), [] {})),
      m_form(new PropertyForm([this]() -> const Scenario& { return m_document.settings(); })), m_reader(makeReader()),
      m_editor(makeEditor()) {
    m_edit->setCheckable(true);
    m_edit->setFlat(true);
    m_count->setWordWrap(false);
    m_count->setAlignment(Qt::AlignCenter);
    QHBoxLayout* buttons = rowOf({m_edit, m_count, m_back, m_next});
    buttons->setStretchFactor(m_count, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 4);
    column->addWidget(m_reader, 1);
    column->addWidget(m_editor, 1);
    column->addLayout(buttons);
    connect(m_edit, &QPushButton::toggled, this, &LessonPanel::refresh);
    connect(&document, &Document::revised, this, &LessonPanel::refresh);
    connect(&document, &Document::opened, this, [this] {
        m_step = 0;
        m_edit->setChecked(false);
    });
    setLarge(false);
    refresh();
}

QWidget* LessonPanel::makeReader() {
    m_title->setObjectName("stepTitle");
    m_text->setObjectName("stepText");
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(m_title);
    column->addWidget(m_text);
    column->addStretch();
    QScrollArea* area = scrolling(page);
    area->setObjectName("stepPage");
    area->setBackgroundRole(QPalette::Base);
    page->setBackgroundRole(QPalette::Base);
    return area;
}

QWidget* LessonPanel::makeEditor() {
    for (const char* key : {"title", "text", "panel", "seek", "time", "play"}) {
        const auto& property = propertyNamed(lessonStepProperties(), key);
        PropertyInfo info = property;
        info.key = "step." + info.key;
        m_form->add({info, [this, &property] { return step() < 0 ? property.standard : property.get(steps()[step()]); },
                     [this, &property](const Value& value) {
                         if (const Index at = step(); at >= 0)
                             change(Ui::tr("Change the lesson"), [=](auto& all) { property.set(all[at], value); });
                     }});
    }
    const auto takeView = [this] {
        if (const Index at = step(); at >= 0)
            change(Ui::tr("Change the lesson"),
                   [at, view = m_document.savedView(), now = m_document.playback().time()](auto& all) {
                       all[at].view = view;
                       all[at].time = now;
                   });
    };
    const auto remove = [this] {
        if (const Index at = step(); at >= 0)
            change(Ui::tr("Remove a step"), [at](auto& all) { all.erase(all.begin() + at); });
    };
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addLayout(
        rowOf({button("addStep", Ui::tr("Add a step"), Ui::tr("Add a step after this one, with the view as it is now."),
                      [this] { addStep(); }),
               button("takeView", Ui::tr("Take the view"),
                      Ui::tr("Give this step the view, the tools and the time as they are now."), takeView),
               button("removeStep", Ui::tr("Remove"), Ui::tr("Remove a step"), remove)}));
    column->addWidget(m_form, 1);
    return scrolling(page);
}

void LessonPanel::setLarge(bool large) {
    QFont type = font();
    type.setPointSizeF(type.pointSizeF() * (large ? 1.6 : 1.12));
    m_text->setFont(type);
    type.setPointSizeF(1.2 * type.pointSizeF());
    type.setBold(true);
    m_title->setFont(type);
}

void LessonPanel::change(const QString& title, const std::function<void(std::vector<LessonStep>&)>& apply) {
    m_document.submit(title, Effect::display, [apply](Scenario& scenario) { apply(scenario.lesson); });
}

void LessonPanel::addStep() {
    const LessonStep added{.title = Ui::tr("Step %1").arg(step() + 2).toStdString(),
                           .time = m_document.playback().time(),
                           .play = m_document.playback().isPlaying(),
                           .view = m_document.savedView()};
    m_step = step() + 1;
    change(Ui::tr("Add a step"), [added, at = m_step](auto& all) { all.insert(all.begin() + at, added); });
    m_edit->setChecked(true);
}

void LessonPanel::begin(Index step) {
    if (step < 0 || step >= std::ssize(steps()))
        return;
    m_step = step;
    const LessonStep page = steps()[step];
    m_document.setView(page.view);
    m_document.playback().setReversed(false);
    m_document.playback().setPlaying(page.play);
    if (page.seek)
        m_document.playback().seek(page.time);
    refresh();
    m_showPanel(page.panel);
}

void LessonPanel::resume() {
    if (m_document.settings().resume)
        m_showPanel(steps().front().panel);
    else
        begin(0);
}

void LessonPanel::refresh() {
    const Index at = step();
    m_title->setText(at < 0 ? Ui::tr("No lesson yet") : qs(steps()[at].title));
    m_text->setText(at < 0 ? Ui::tr("Press Edit to write one. Each step keeps a view, with its tools, and some text.")
                           : qs(steps()[at].text));
    m_count->setText(at < 0 ? QString() : Ui::tr("%1 of %2").arg(at + 1).arg(steps().size()));
    m_back->setEnabled(at > 0);
    m_next->setEnabled(at + 1 < std::ssize(steps()));
    m_reader->setVisible(!m_edit->isChecked());
    m_editor->setVisible(m_edit->isChecked());
    m_form->setEnabled(at >= 0);
    m_form->refresh();
}

} // namespace orrery
