// Carries an edit of a scene into its run, without starting that again.
import { CoveyError } from '../api/engine.js';
import type { GroupDef, ObstacleId, Simulation } from '../api/index.js';
import type { AnyScene } from './work.js';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function groupSettings(group: GroupDef): GroupDef {
  return { ...group, members: undefined, member_user_data: undefined, fill: undefined, order: undefined };
}

export class LiveEdits {
  private readonly baked: number;
  /** Of the obstacles after the baked ones. */
  private readonly ids: ObstacleId[] = [];

  constructor(
    private readonly simulation: Simulation,
    private scene: AnyScene,
  ) {
    this.baked = scene.level.obstacles?.length ?? 0;
  }

  /** Returns false, with the run as it was, for anything but one change that a run can take. */
  apply(next: AnyScene): boolean {
    if (!same(this.fixedPart(next), this.fixedPart(this.scene))) return false;
    const changes = [...this.actorChanges(next), ...this.obstacleChanges(next)];
    if (changes.length > 1) return false;
    try {
      changes[0]?.();
    } catch (error) {
      if (error instanceof CoveyError) return false;
      throw error;
    }
    this.scene = next;
    return true;
  }

  private fixedPart(scene: AnyScene): unknown {
    const { level, threats = [], groups = [], ...rest } = scene;
    const { obstacles = [], ...ground } = level;
    const placed = groups.map(({ name, members, fill }) => [name, members, fill]);
    return [rest, ground, obstacles.slice(0, this.baked), threats.length, placed];
  }

  private *actorChanges({ threats = [], groups = [] }: AnyScene): Generator<() => void> {
    const { simulation, scene } = this;
    for (const [i, threat] of threats.entries()) {
      if (!same(threat, scene.threats![i])) yield () => simulation.setThreat(i, threat);
    }
    for (const [i, group] of groups.entries()) {
      const before = scene.groups![i]!;
      if (!same(groupSettings(group), groupSettings(before))) yield () => simulation.setGroup(i, groupSettings(group));
      if (!same(group.order, before.order)) yield () => simulation.setOrder(i, group.order ?? { type: 'idle' });
    }
  }

  private *obstacleChanges(next: AnyScene): Generator<() => void> {
    const { simulation, ids } = this;
    const before = this.scene.level.obstacles?.slice(this.baked) ?? [];
    const after = next.level.obstacles?.slice(this.baked) ?? [];
    for (let i = 0; i < Math.max(before.length, after.length); i++) {
      const obstacle = after[i];
      if (!obstacle) {
        yield () => {
          simulation.removeObstacle(ids[i]!);
          ids.pop();
        };
      } else if (!before[i]) {
        yield () => ids.push(simulation.addObstacle(obstacle));
      } else if (!same(obstacle, before[i])) {
        yield () => simulation.setObstacle(ids[i]!, obstacle);
      }
    }
  }
}
