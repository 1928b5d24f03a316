#include "ui/widgets/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace orrery {
namespace {

class InkedIcon : public QIconEngine {
public:
    explicit InkedIcon(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new InkedIcon(m_path); }
    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QPalette palette = QApplication::palette();
        QColor ink = palette.color(state == QIcon::On ? QPalette::Link : QPalette::WindowText);
        ink.setAlpha(mode == QIcon::Disabled ? 70 : 215);
        QPixmap& drawn = m_drawn[{size.width(), ink.rgba()}];
        if (!drawn.isNull())
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), ink);
        painter.end();
        return drawn;
    }

private:
    QString m_path;
    std::map<std::pair<int, QRgb>, QPixmap> m_drawn;
};

} // namespace

QIcon iconNamed(const QString& name) {
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(new InkedIcon(path)) : QIcon();
}

} // namespace orrery
