import { quat } from '@drift/math/vectors';
import { type Material, type Mesh, type Numbers, type Renderer, SceneNode } from '@drift/render';

/** A scene node that is turned by angles, and may have a mesh to draw. */
export class Part extends SceneNode {
  /** Radians about Y, then X, then Z. */
  yaw = 0;
  pitch = 0;
  roll = 0;
  private readonly parts: Part[] = [];

  constructor(
    readonly mesh?: Mesh,
    public tint?: Numbers,
    readonly material?: Material,
  ) {
    super();
  }

  /** Adds `part` at a place, and returns it. */
  attach(part: Part, x = 0, y = 0, z = 0): Part {
    this.add(part.setPosition(x, y, z));
    this.parts.push(part);
    return part;
  }

  /** Works out the matrices of this part and all below it. What never moves needs it only once. */
  pose(parentMatrix?: Numbers): this {
    this.turn();
    return this.updateWorld(parentMatrix);
  }

  draw(renderer: Renderer): void {
    if (this.mesh) renderer.drawMesh(this.mesh, this.worldMatrix, this.material, this.tint);
    for (let i = 0; i < this.parts.length; i++) this.parts[i].draw(renderer);
  }

  private turn(): void {
    const { parts } = this;
    quat.fromEuler(this.pitch, this.yaw, this.roll, 'yxz', this.rotation);
    for (let i = 0; i < parts.length; i++) parts[i].turn();
  }
}
