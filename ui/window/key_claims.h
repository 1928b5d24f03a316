#pragma once

#include <QObject>

namespace orrery {

/// Many shortcuts are single keys. This lets a focused control keep those that it needs: Space for what can be pressed
/// or ticked, and F2 and every sign for a cell that can be typed in.
class KeyClaims : public QObject {
public:
    explicit KeyClaims(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace orrery
