C     TRANSONIC FLOW OVER A BUMP: THE EULER EQUATIONS BY FINITE VOLUMES,
C     WITH RUNGE-KUTTA STEPS AND IMPLICIT SMOOTHING OF THE RESIDUALS.
C     NEEDS: FUSION OF OUTER LOOPS, ARRAY PRIVATIZATION, PARALLEL
C     SEARCHES AND SUMS.
#ifdef FULL
#define MI 192
#define MJ 64
#define MCYC 4
#else
#define MI 24
#define MJ 8
#define MCYC 2
#endif
      PROGRAM BUMP
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      COMMON /FLOW/ W(ID,JD,4), W0(ID,JD,4), DW(ID,JD,4), P(ID,JD)
      COMMON /MESH/ X(ID,JD,2), VOL(ID,JD), DTL(ID,JD)
      COMMON /LIMS/ IL, JL, IE, JE
      COMMON /GAS/ GAMMA, FREE(4), PFREE, CFL, VIS2, SMOOP
      DIMENSION ALPHA(3)
      DATA ALPHA /0.6D0, 0.6D0, 1.D0/
      IL = MI + 1
      JL = MJ + 1
      IE = IL + 1
      JE = JL + 1
      GAMMA = 1.4D0
      CFL = 2.D0
      VIS2 = 0.5D0
      SMOOP = 0.4D0
      CALL GRID(X, VOL)
      CALL INIT(W, P, 0.7D0)
      WRITE (6,900) IL-1, JL-1
      DO 30 NCYC = 1, MCYC
         CALL STEP(W, P, X, VOL, DTL)
         DO 10 N = 1, 4
         DO 10 J = 2, JL
         DO 10 I = 2, IL
   10    W0(I,J,N) = W(I,J,N)
         DO 20 K = 1, 3
            CALL BCOND(W, P, X)
            CALL EFLUX(W, P, X, DW)
            CALL DFLUX(W, P, VOL, DTL, DW)
            CALL PSMOO(DW, DTL, VOL)
            CALL UPDATE(W, W0, DW, P, ALPHA(K))
   20    CONTINUE
         CALL MONIT(W, DW, P, X, NCYC)
   30 CONTINUE
      STOP
  900 FORMAT (' MESH', I4, ' BY', I3/' CYCLE', 5X, 'RMS RESID', 5X,
     &        'MAX RESID   I   J', 10X, 'LIFT  SUPERSONIC')
      END
C
      SUBROUTINE GRID(X, VOL)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      DIMENSION X(ID,JD,2), VOL(ID,JD)
      COMMON /LIMS/ IL, JL, IE, JE
      DO 10 J = 1, JL
      DO 10 I = 1, IL
         S = 3.D0*(I-1)/(IL-1) - 1.5D0
         T = DBLE(J-1)/(JL-1)
         WALL = 0.D0
         IF (ABS(S) .LT. 0.5D0) WALL = 0.4D0*(0.25D0-S*S)*(1.D0+0.5D0*S)
         X(I,J,1) = S
         X(I,J,2) = WALL + (1.D0-WALL)*T*(0.5D0 + 0.5D0*T)
   10 CONTINUE
      DO 20 J = 2, JL
      DO 20 I = 2, IL
   20 VOL(I,J) = 0.5D0*((X(I,J,1)-X(I-1,J-1,1))*(X(I-1,J,2)-X(I,J-1,2))
     &                - (X(I,J,2)-X(I-1,J-1,2))*(X(I-1,J,1)-X(I,J-1,1)))
      RETURN
      END
C
      SUBROUTINE INIT(W, P, RMACH)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      DIMENSION W(ID,JD,4), P(ID,JD)
      COMMON /LIMS/ IL, JL, IE, JE
      COMMON /GAS/ GAMMA, FREE(4), PFREE, CFL, VIS2, SMOOP
      PFREE = 1.D0
      FREE(1) = 1.D0
      FREE(2) = RMACH*SQRT(GAMMA)
      FREE(3) = 0.D0
      FREE(4) = PFREE/(GAMMA-1.D0) + 0.5D0*FREE(2)**2
      DO 20 J = 1, JE
      DO 20 I = 1, IE
         DO 10 N = 1, 4
   10    W(I,J,N) = FREE(N)
         P(I,J) = PFREE
   20 CONTINUE
      RETURN
      END
C
C     THE LOCAL TIME STEP.
      SUBROUTINE STEP(W, P, X, VOL, DTL)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      DIMENSION W(ID,JD,4), P(ID,JD), X(ID,JD,2), VOL(ID,JD), DTL(ID,JD)
      COMMON /LIMS/ IL, JL, IE, JE
      COMMON /GAS/ GAMMA, FREE(4), PFREE, CFL, VIS2, SMOOP
      DO 10 J = 2, JL
      DO 10 I = 2, IL
         C = SQRT(GAMMA*P(I,J)/W(I,J,1))
         DY = X(I,J,2) - X(I,J-1,2)
         DX = X(I,J,1) - X(I-1,J,1)
         Q = (ABS(W(I,J,2))*DY + ABS(W(I,J,3))*DX)/W(I,J,1)
         DTL(I,J) = CFL*VOL(I,J)/(Q + C*(DX+DY))
   10 CONTINUE
      RETURN
      END
C
C     THE WALL REFLECTS THE FLOW, AND THE OUTLET COPIES IT.
      SUBROUTINE BCOND(W, P, X)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      DIMENSION W(ID,JD,4), P(ID,JD), X(ID,JD,2)
      COMMON /LIMS/ IL, JL, IE, JE
      DO 10 I = 2, IL
         SX = X(I-1,1,2) - X(I,1,2)
         SY = X(I,1,1) - X(I-1,1,1)
         QN = 2.D0*(W(I,2,2)*SX + W(I,2,3)*SY)/(SX*SX + SY*SY)
         W(I,1,1) = W(I,2,1)
         W(I,1,2) = W(I,2,2) - QN*SX
         W(I,1,3) = W(I,2,3) - QN*SY
         W(I,1,4) = W(I,2,4)
         P(I,1) = P(I,2)
   10 CONTINUE
      DO 20 N = 1, 4
      DO 20 J = 2, JL
   20 W(IE,J,N) = W(IL,J,N)
      RETURN
      END
C
C     CONVECTIVE FLUXES, A LINE AT A TIME.
      SUBROUTINE EFLUX(W, P, X, DW)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      DIMENSION W(ID,JD,4), P(ID,JD), X(ID,JD,2), DW(ID,JD,4)
      COMMON /LIMS/ IL, JL, IE, JE
      COMMON /LINE/ FS(ID,4), GS(JD,4)
      DO 30 J = 2, JL
         DO 10 I = 1, IL
            SX = X(I,J,2) - X(I,J-1,2)
            PA = P(I+1,J) + P(I,J)
            QP = SX*W(I+1,J,2)/W(I+1,J,1)
            QM = SX*W(I,J,2)/W(I,J,1)
            FS(I,1) = QP*W(I+1,J,1) + QM*W(I,J,1)
            FS(I,2) = QP*W(I+1,J,2) + QM*W(I,J,2) + SX*PA
            FS(I,3) = QP*W(I+1,J,3) + QM*W(I,J,3)
            FS(I,4) = QP*(W(I+1,J,4)+P(I+1,J)) + QM*(W(I,J,4)+P(I,J))
   10    CONTINUE
         DO 20 N = 1, 4
         DO 20 I = 2, IL
   20    DW(I,J,N) = 0.5D0*(FS(I,N) - FS(I-1,N))
   30 CONTINUE
      DO 60 I = 2, IL
         DO 40 J = 1, JL
            SX = X(I-1,J,2) - X(I,J,2)
            SY = X(I,J,1) - X(I-1,J,1)
            PA = P(I,J+1) + P(I,J)
            QP = (SX*W(I,J+1,2) + SY*W(I,J+1,3))/W(I,J+1,1)
            QM = (SX*W(I,J,2) + SY*W(I,J,3))/W(I,J,1)
            GS(J,1) = QP*W(I,J+1,1) + QM*W(I,J,1)
            GS(J,2) = QP*W(I,J+1,2) + QM*W(I,J,2) + SX*PA
            GS(J,3) = QP*W(I,J+1,3) + QM*W(I,J,3) + SY*PA
            GS(J,4) = QP*(W(I,J+1,4)+P(I,J+1)) + QM*(W(I,J,4)+P(I,J))
   40    CONTINUE
         DO 50 N = 1, 4
         DO 50 J = 2, JL
   50    DW(I,J,N) = DW(I,J,N) + 0.5D0*(GS(J,N) - GS(J-1,N))
   60 CONTINUE
      RETURN
      END
C
C     DISSIPATION, SWITCHED ON BY THE SECOND DIFFERENCE OF PRESSURE.
      SUBROUTINE DFLUX(W, P, VOL, DTL, DW)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      DIMENSION W(ID,JD,4), P(ID,JD), VOL(ID,JD), DTL(ID,JD)
      DIMENSION DW(ID,JD,4), DIS(ID)
      COMMON /LIMS/ IL, JL, IE, JE
      COMMON /GAS/ GAMMA, FREE(4), PFREE, CFL, VIS2, SMOOP
      DO 30 J = 2, JL
         DO 10 I = 2, IL
   10    DIS(I) = (0.02D0 + VIS2*ABS(P(I+1,J) - 2.D0*P(I,J) + P(I-1,J))
     &          / (P(I+1,J) + 2.D0*P(I,J) + P(I-1,J)))*VOL(I,J)/DTL(I,J)
         DO 20 N = 1, 4
         DO 20 I = 2, IL
   20    DW(I,J,N) = DW(I,J,N)
     &             - DIS(I)*(W(I+1,J,N) - 2.D0*W(I,J,N) + W(I-1,J,N))
   30 CONTINUE
      FIL = 0.02D0*(1.D0 + VIS2)
      DO 60 J = 2, JL
         DO 40 I = 2, IL
   40    DIS(I) = FIL*VOL(I,J)/DTL(I,J)
         DO 50 N = 1, 4
         DO 50 I = 2, IL
   50    DW(I,J,N) = DW(I,J,N)
     &             - DIS(I)*(W(I,J+1,N) - 2.D0*W(I,J,N) + W(I,J-1,N))
   60 CONTINUE
      RETURN
      END
C
C     TRIDIAGONAL SMOOTHING ALONG I, THEN ALONG J.
      SUBROUTINE PSMOO(DW, DTL, VOL)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      DIMENSION DW(ID,JD,4), DTL(ID,JD), VOL(ID,JD), D(ID)
      COMMON /LIMS/ IL, JL, IE, JE
      COMMON /GAS/ GAMMA, FREE(4), PFREE, CFL, VIS2, SMOOP
      D(1) = 0.D0
      DO 10 I = 2, MAX(IL,JL)
   10 D(I) = 1.D0/(1.D0 + 2.D0*SMOOP - SMOOP*SMOOP*D(I-1))
      DO 80 N = 1, 4
         DO 40 J = 2, JL
            DW(1,J,N) = 0.D0
            DO 20 I = 2, IL
   20       DW(I,J,N) = D(I)*(DW(I,J,N)*DTL(I,J)/VOL(I,J)
     &                        + SMOOP*DW(I-1,J,N))
            DO 30 I = IL-1, 2, -1
   30       DW(I,J,N) = DW(I,J,N) + SMOOP*D(I)*DW(I+1,J,N)
   40    CONTINUE
         DO 50 I = 2, IL
   50    DW(I,1,N) = 0.D0
         DO 60 J = 2, JL
         DO 60 I = 2, IL
   60    DW(I,J,N) = D(J)*(DW(I,J,N) + SMOOP*DW(I,J-1,N))
         DO 70 J = JL-1, 2, -1
         DO 70 I = 2, IL
   70    DW(I,J,N) = DW(I,J,N) + SMOOP*D(J)*DW(I,J+1,N)
   80 CONTINUE
      RETURN
      END
C
      SUBROUTINE UPDATE(W, W0, DW, P, ALPHA)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      DIMENSION W(ID,JD,4), W0(ID,JD,4), DW(ID,JD,4), P(ID,JD)
      COMMON /LIMS/ IL, JL, IE, JE
      COMMON /GAS/ GAMMA, FREE(4), PFREE, CFL, VIS2, SMOOP
      DO 10 N = 1, 4
      DO 10 J = 2, JL
      DO 10 I = 2, IL
   10 W(I,J,N) = W0(I,J,N) - ALPHA*DW(I,J,N)
      GM1 = GAMMA - 1.D0
      DO 20 J = 2, JL
      DO 20 I = 2, IL
   20 P(I,J) = GM1*(W(I,J,4)
     &              - 0.5D0*(W(I,J,2)**2 + W(I,J,3)**2)/W(I,J,1))
      RETURN
      END
C
      SUBROUTINE MONIT(W, DW, P, X, NCYC)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ID=MI+2, JD=MJ+2)
      DIMENSION W(ID,JD,4), DW(ID,JD,4), P(ID,JD), X(ID,JD,2)
      COMMON /LIMS/ IL, JL, IE, JE
      COMMON /GAS/ GAMMA, FREE(4), PFREE, CFL, VIS2, SMOOP
      RMS = 0.D0
      RMAX = 0.D0
      IMAX = 0
      JMAX = 0
      NSUP = 0
      DO 10 J = 2, JL
      DO 10 I = 2, IL
         RMS = RMS + DW(I,J,1)**2
         IF (W(I,J,2)**2 .GT. GAMMA*P(I,J)*W(I,J,1)) NSUP = NSUP + 1
         IF (ABS(DW(I,J,1)) .LE. RMAX) GO TO 10
         RMAX = ABS(DW(I,J,1))
         IMAX = I
         JMAX = J
   10 CONTINUE
      CL = 0.D0
      DO 20 I = 2, IL
   20 CL = CL + (PFREE - P(I,2))*(X(I,1,1) - X(I-1,1,1))
      WRITE (6,900) NCYC, SQRT(RMS/((IL-1)*(JL-1))), RMAX, IMAX, JMAX,
     &              CL, NSUP
      RETURN
  900 FORMAT (I6, 1P, 2E14.5, 2I4, E14.4, I12)
      END
