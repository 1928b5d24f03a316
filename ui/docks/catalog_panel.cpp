#include "ui/docks/catalog_panel.h"

#include "ui/docks/import_dialog.h"
#include "ui/document/body_edits.h"

#include <QComboBox>
#include <QDateTime>
#include <QLineEdit>
#include <QSpinBox>
#include <QStyle>
#include <QTreeView>

namespace orrery {
namespace {

constexpr int idRole = Qt::UserRole, sortRole = Qt::UserRole + 1, searchRole = Qt::UserRole + 2,
              typeRole = Qt::UserRole + 3;

} // namespace

CatalogPanel::CatalogPanel(Document& document)
    : m_document(document), m_tree(described(new QTreeView, Ui::tr("Catalogue"))),
      m_language(described(new QComboBox, Ui::tr("Language of the names"))),
      m_moons(described(new QComboBox, Ui::tr("Which moons to add too"))),
      m_largest(described(new QSpinBox, Ui::tr("How many moons"))), m_origin(plainLabel()),
      m_problem(new ProblemLabel) {
    m_byType.setSourceModel(&m_model);
    m_byName.setSourceModel(&m_byType);
    m_byType.setFilterRole(typeRole);
    m_byName.setFilterRole(searchRole);
    m_byName.setSortRole(sortRole);
    m_byName.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_byName.setAutoAcceptChildRows(true);
    for (QSortFilterProxyModel* filter : {&m_byType, &m_byName})
        filter->setRecursiveFilteringEnabled(true);
    m_tree->setObjectName("catalog");
    m_tree->setToolTip({});
    m_tree->setModel(&m_byName);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setUniformRowHeights(true);
    m_tree->setAlternatingRowColors(true);
    m_tree->setSortingEnabled(true);

    auto* search = described(new QLineEdit, Ui::tr("Search"));
    search->setObjectName("search");
    search->setPlaceholderText(Ui::tr("Search"));
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_byName.setFilterFixedString(text.trimmed());
        if (!text.isEmpty())
            m_tree->expandAll();
    });
    auto* type = described(new QComboBox, Ui::tr("Type"));
    type->setObjectName("type");
    type->addItem(Ui::tr("All types"));
    for (int k = 0; k <= static_cast<int>(CatalogEntry::Type::unknown); ++k)
        type->addItem(qs(typeLabel(static_cast<CatalogEntry::Type>(k))));
    connect(type, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_byType.setFilterFixedString(index == 0 ? "" : QString::number(index - 1)); });
    m_language->addItems({"English", "Français"});
    m_language->setCurrentIndex(QLocale().language() == QLocale::French ? 1 : 0);
    connect(m_language, &QComboBox::activated, this, [this] { showCatalog(*m_catalog); });

    m_origin->setObjectName("origin");
    auto* side = new QVBoxLayout;
    side->addLayout(rowOf({search, type, m_language}));
    side->addLayout(makeAddRow());
    side->addLayout(makeKeyRow());
    side->addWidget(m_origin);
    side->addWidget(m_problem);
    side->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addLayout(side, 1);
    layout->addWidget(m_tree, 2);
}

QLayout* CatalogPanel::makeKeyRow() {
    auto* link = new QLabel(Ui::tr("The live table needs a <a href=\"%1\">free key</a>:")
                                .arg("https://api.le-systeme-solaire.net/generatekey.html"));
    link->setOpenExternalLinks(true);
    link->setTextInteractionFlags(Qt::TextBrowserInteraction);
    auto* key = described(new QLineEdit(ServiceSettings::load().apiKey), Ui::tr("API key"));
    key->setObjectName("key");
    key->setEchoMode(QLineEdit::Password);
    key->setEnabled(qEnvironmentVariableIsEmpty("ORRERY_API_KEY"));
    connect(key, &QLineEdit::textEdited, this, [](const QString& text) { ServiceSettings::store("apiKey", text); });
    connect(key, &QLineEdit::returnPressed, this, &CatalogPanel::fetch);
    m_fetch = button(Ui::tr("Fetch"), Ui::tr("Get the table from the service, or cancel that."), [this] { fetch(); });
    m_fetch->setObjectName("fetch");
    key->setPlaceholderText(Ui::tr("API key"));
    auto* rows = new QVBoxLayout;
    rows->setSpacing(2);
    rows->addWidget(link);
    rows->addLayout(rowOf({key, m_fetch}));
    return rows;
}

QLayout* CatalogPanel::makeAddRow() {
    m_moons->addItems({Ui::tr("No moons"), Ui::tr("Largest moons"), Ui::tr("All moons")});
    m_moons->setCurrentIndex(1);
    m_largest->setRange(1, 999);
    m_largest->setValue(4);
    connect(m_moons, &QComboBox::currentIndexChanged, this, [this](int index) { m_largest->setEnabled(index == 1); });
    QPushButton* add = button(Ui::tr("Add to scenario"), Ui::tr("Add the selected rows, at the scenario's date."),
                              [this] { addSelected(); });
    add->setObjectName("add");
    return rowOf({m_moons, m_largest, add});
}

void CatalogPanel::showEvent(QShowEvent* /*event*/) {
    if (!m_catalog)
        showCatalog(offlineCatalog());
}

QList<QStandardItem*> CatalogPanel::rowFor(const CatalogEntry& entry) const {
    QList<QStandardItem*> row;
    const auto nameOf = [&](const CatalogEntry* body) {
        return !body ? QString() : qs(m_language->currentIndex() == 1 ? body->frenchName : body->name);
    };
    const auto add = [&](const QString& text, const QVariant& key) {
        row << new QStandardItem(text);
        row.back()->setData(key, sortRole);
        row.back()->setToolTip(plainTip(qs(joined(entry.doubts, "\n"))));
    };
    for (const QString& text : {nameOf(&entry), qs(typeLabel(entry.type)), nameOf(m_catalog->find(entry.parentId))})
        add(text, text.toCaseFolded());
    for (const auto& figure : {entry.mass, entry.radius, entry.semimajorAxis, entry.eccentricity, entry.inclination,
                               entry.tilt, entry.rotation, entry.temperature}) {
        add(figure ? shownNumber(*figure, 5) : Ui::tr("unknown"), figure.value_or(-1e300));
        row.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        if (!figure)
            row.back()->setForeground(Qt::gray);
    }
    const QString discovery = qs(entry.discoveryDate + " " + entry.discoverer).trimmed();
    add(discovery.isEmpty() ? Ui::tr("unknown") : discovery, qs(entry.discoveryDate).right(4));
    row[0]->setData(qs(entry.id), idRole);
    row[0]->setData(qs(entry.name + "\n" + entry.frenchName), searchRole);
    row[0]->setData(QString::number(static_cast<int>(entry.type)), typeRole);
    if (!entry.doubts.empty())
        row[0]->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));
    return row;
}

void CatalogPanel::showCatalog(Catalog catalog) {
    m_catalog = std::make_shared<const Catalog>(std::move(catalog));
    m_model.clear();
    m_model.setHorizontalHeaderLabels({Ui::tr("Name"), Ui::tr("Type"), Ui::tr("Parent"), withUnit(Ui::tr("Mass"), "kg"),
                                       withUnit(Ui::tr("Radius"), "km"), "a (km)", "e", "i (°)",
                                       withUnit(Ui::tr("Tilt"), "°"), withUnit(Ui::tr("Rotation"), "h"),
                                       withUnit(Ui::tr("Temperature"), "K"), Ui::tr("Discovery")});
    for (const CatalogEntry& entry : m_catalog->entries) {
        if (const CatalogEntry* parent = m_catalog->find(entry.parentId); parent && parent->parentId.empty())
            continue;
        const QList<QStandardItem*> row = rowFor(entry);
        for (const CatalogEntry& moon : m_catalog->entries)
            if (moon.parentId == entry.id && entry.parentId.empty())
                row[0]->appendRow(rowFor(moon));
        m_model.appendRow(row);
    }
    m_tree->sortByColumn(3, Qt::DescendingOrder);
    for (int column = 1; column < m_model.columnCount(); ++column)
        m_tree->resizeColumnToContents(column);
    m_tree->setColumnWidth(0, 140);
    const QString when = QLocale().toString(QDateTime::fromSecsSinceEpoch(m_catalog->fetched), QLocale::ShortFormat);
    m_origin->setText(m_catalog->origin == Catalog::Origin::shipped
                          ? Ui::tr("Showing the bodies that Orrery ships, from JPL's figures for the year 2000.")
                      : m_catalog->origin == Catalog::Origin::cache
                          ? Ui::tr("Showing the service's last good reply, from %1.").arg(when)
                          : Ui::tr("Showing the service's reply of %1.").arg(when));
}

void CatalogPanel::fetch() {
    if (m_job) {
        m_job->cancelled = true;
        return;
    }
    const auto finish = [this](const QString& problem) {
        m_job.reset();
        m_fetch->setText(problem.isEmpty() ? Ui::tr("Fetch") : Ui::tr("Retry"));
        m_problem->report(problem);
    };
    m_problem->report({});
    m_fetch->setText(Ui::tr("Cancel"));
    m_job = m_document.jobs().run(
        Ui::tr("Fetching"), this,
        [settings = ServiceSettings::load()](const Progress& progress) { return fetchCatalog(settings, progress); },
        [this, finish](Catalog catalog) {
            finish({});
            showCatalog(std::move(catalog));
        },
        [finish](const Error& error) { finish(qs(error.what())); });
}

void CatalogPanel::addSelected() {
    std::vector<std::string> ids;
    for (const QModelIndex& index : m_tree->selectionModel()->selectedRows()) {
        ids.push_back(index.data(idRole).toString().toStdString());
        const std::vector<std::string> moons = m_catalog->moonsOf(ids.back());
        const std::ptrdiff_t wanted =
            m_moons->currentIndex() == 2 ? std::ssize(moons) : m_moons->currentIndex() * m_largest->value();
        ids.insert(ids.end(), moons.begin(), moons.begin() + std::min(wanted, std::ssize(moons)));
    }
    m_problem->report(ids.empty() ? Ui::tr("Select some rows first.") : "");
    if (!ids.empty())
        addCatalogBodies(m_document, this, m_catalog, ids);
}

void addCatalogBodies(Document& document, QWidget* parent, const std::shared_ptr<const Catalog>& catalog,
                      const std::vector<std::string>& ids) {
    const Scenario present = document.present();
    document.jobs().run(
        Ui::tr("Placing bodies"), parent,
        [=](const Progress& progress) {
            Scenario scenario = present;
            const std::vector<std::string> notes = addFromCatalog(scenario, *catalog, ids, progress);
            return std::pair(scenario, notes);
        },
        [&document, parent, before = present.bodies.size(), revision = document.revision()](const auto& result) {
            replaceBodies(document, Ui::tr("Add from the catalogue"), result.first, revision);
            if (before == 0)
                document.reframe();
            reportNotes(document, parent, result.first.bodies.size() - before, result.second);
        });
}

} // namespace orrery
