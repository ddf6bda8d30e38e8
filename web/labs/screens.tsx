import type { FunctionComponent, VNode } from 'preact';
import type { LabName } from '../state/labs.ts';
import { BenchmarkLab } from './compare/BenchmarkLab.tsx';
import { ChanceLab } from './compare/ChanceLab.tsx';
import { CompareLab } from './compare/CompareLab.tsx';
import { MethodsLab } from './compare/MethodsLab.tsx';
import { GeneratorsLab } from './graphs/GeneratorsLab.tsx';
import { RolesLab } from './graphs/RolesLab.tsx';
import { StructureLab } from './graphs/StructureLab.tsx';
import type { LabProps } from './kit/Lab.tsx';
import { GammaLab } from './limits/GammaLab.tsx';
import { ResolutionLab } from './limits/ResolutionLab.tsx';
import { SeedsLab } from './limits/SeedsLab.tsx';
import { SizeLab } from './limits/SizeLab.tsx';
import { ConfigurationLab } from './modularity/ConfigurationLab.tsx';
import { NotationLab } from './modularity/NotationLab.tsx';
import { SignificanceLab } from './modularity/SignificanceLab.tsx';
import { CentralityLab } from './nodes/CentralityLab.tsx';
import { HierarchyLab } from './nodes/HierarchyLab.tsx';
import { ScoresLab } from './nodes/ScoresLab.tsx';
import { PaintLab } from './paint/PaintLab.tsx';
import { CostLab } from './points/CostLab.tsx';
import { DistancesLab } from './points/DistancesLab.tsx';
import { LinkagesLab } from './points/LinkagesLab.tsx';
import { SpacingLab } from './points/SpacingLab.tsx';
import { FiedlerLab } from './spectra/FiedlerLab.tsx';
import { LaplacianLab } from './spectra/LaplacianLab.tsx';
import { NeighboursLab } from './spectra/NeighboursLab.tsx';
import { SmoothnessLab } from './spectra/SmoothnessLab.tsx';

const LAB_SCREENS: Record<LabName, FunctionComponent<LabProps>> = {
  paint: PaintLab,
  notation: NotationLab,
  configuration: ConfigurationLab,
  significance: SignificanceLab,
  generators: GeneratorsLab,
  structure: StructureLab,
  roles: RolesLab,
  centrality: CentralityLab,
  hierarchy: HierarchyLab,
  methods: MethodsLab,
  scores: ScoresLab,
  resolution: ResolutionLab,
  gamma: GammaLab,
  size: SizeLab,
  seeds: SeedsLab,
  compare: CompareLab,
  chance: ChanceLab,
  benchmark: BenchmarkLab,
  distances: DistancesLab,
  linkages: LinkagesLab,
  cost: CostLab,
  spacing: SpacingLab,
  laplacian: LaplacianLab,
  smoothness: SmoothnessLab,
  fiedler: FiedlerLab,
  neighbours: NeighboursLab,
};

export function LabScreen({ lab, recording }: LabProps & { lab: LabName }): VNode {
  const Screen = LAB_SCREENS[lab];
  return <Screen recording={recording} />;
}
