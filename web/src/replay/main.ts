// The page that a ReplayRecorder writes. src/io/replay/page.cpp puts the recording into it, and the 3D view if it needs
// one.
import { Dashboard } from '../draw/dashboard.js';
import { byId } from '../draw/dom.js';
import type { View3d } from '../draw/picture.js';
import { Recording, type RecordingData } from './recording.js';

declare const coveyView3d: { createView3d: () => View3d } | undefined;

const data = JSON.parse(byId('recording').textContent) as RecordingData;
const { title, description } = data.head;
document.title = byId('title').textContent = title ? `Covey replay: ${title}` : 'Covey replay';
byId('description').textContent = description;

if (data.frames.length === 0) {
  byId('notices').textContent = 'Nothing was recorded. Call `record` after each step of the world.';
} else {
  const recording = new Recording(data);
  const dashboard = new Dashboard(typeof coveyView3d === 'undefined' ? undefined : coveyView3d.createView3d);
  dashboard.open(recording);
  dashboard.timeline.setSpan(recording.start, recording.end);
  dashboard.timeline.seek(recording.start);
}
