"""Run by the Python that has QGIS: reads GeoJSON into a memory layer and draws it, without labels."""

import json
import os
import sys
import time
from statistics import median

from qgis import core
from qgis.PyQt.QtCore import QSize

clock = getattr(time, os.environ["BENCH_CLOCK"])
application = core.QgsApplication([], False)
application.initQgis()


def draw(layer):
    settings = core.QgsMapSettings()
    # QGIS's own canvas adds this to the default flags. It simplifies shapes as it draws them.
    settings.setFlag(core.Qgis.MapSettingsFlag.UseRenderingOptimization)
    settings.setLayers([layer])
    settings.setOutputSize(QSize(1600, 1000))
    settings.setExtent(layer.extent())
    began, job = clock(), core.QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return clock() - began, job.renderedImage()


began = clock()
layer = core.QgsVectorLayer(sys.argv[1], "map", "ogr").materialize(core.QgsFeatureRequest())
_, image = draw(layer)
opened = clock() - began
assert len({image.pixel(x, 300) for x in range(1600)}) > 2, "QGIS drew nothing"
print(json.dumps({"open": opened, "redraw": median(draw(layer)[0] for _ in range(7))}), flush=True)
os._exit(0)
