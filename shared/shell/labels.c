#include "shared/shell/parts.h"

static RmLabel named_or_numbered(RmTextId name, RmPhrase kind, int number)
{
    RmLabel numbered = rm_label_spelt(" %d", number);
    numbered.text = kind;
    return name ? RM_LABEL(name) : numbered;
}

RmLabel rm_level_label(const RmShell *shell, int level)
{
    const RmLevelPlan *plan = &shell->setup.campaign->levels[level];
    return named_or_numbered(plan->name, RM_SAY_LEVEL, plan->number);
}

RmLabel rm_area_label(const RmShell *shell, uint8_t area)
{
    return named_or_numbered(shell->setup.campaign->levels[shell->level].areas[area].name,
                             RM_SAY_AREA, area);
}

RmLabel rm_control_label(const RmShell *shell, RmControl control)
{
    const RmHost *host = &shell->setup.host;
    if (control == RM_NO_CONTROL)
        return rm_label_spelt("-");
    if (control >= RM_MOUSE_LEFT)
        return rm_label_spelt("%s", rm_button_name(control));
    const char *name = host->name_key ? host->name_key(host->data, control) : "";
    return *name ? rm_label_spelt("%s", name) : rm_label_spelt("#%d", control);
}
