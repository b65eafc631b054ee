// Put it beside a CoveyLevel. It listens for what the guards do.
using Covey;
using Covey.Unity;
using UnityEngine;

public sealed class Alarm : MonoBehaviour {
  public bool isRaised;

  void OnEnable() => GetComponent<CoveyLevel>().Happened += Listen;
  void OnDisable() => GetComponent<CoveyLevel>().Happened -= Listen;

  void Listen(WorldEvent happened) {
    if (happened.Type == WorldEventType.Alarm) isRaised = true;
  }
}
