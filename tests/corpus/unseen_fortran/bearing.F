C     THE OIL FILM ON ONE PAD OF A THRUST BEARING.  REYNOLDS' EQUATION
C     IS RELAXED FOR THE PRESSURE, THE PAD YIELDS UNDER IT, AND THE OIL
C     WARMS AND THINS ON ITS WAY THROUGH.  ALL FIELDS ARE CUT FROM ONE
C     POOL IN BLANK COMMON AND ARE INDEXED WITH A SINGLE SUBSCRIPT.
C     NEEDS: RUN-TIME TESTS FOR LINEARIZED SUBSCRIPTS, FUSION OF OUTER
C     LOOPS, INTERPROCEDURAL RELATIONS, ARRAY PRIVATIZATION, LINEAR
C     RECURRENCES, A SEARCH FOR THE PLACE OF A MAXIMUM.
#ifdef FULL
#define MI 80
#define MJ 64
#define MCYCLE 8
#define MSWEEP 50
#else
#define MI 16
#define MJ 12
#define MCYCLE 4
#define MSWEEP 12
#endif
      PROGRAM BEARNG
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (LPOOL=13*(MI+3)*(MJ+2))
      COMMON A(LPOOL)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      COMMON /MAP/ LP, LV, LH, LH0, LT, LMU, LCE, LCN, LSRC, LRES,
     &             LG, LF, LW
      NI = MI
      NJ = MJ
      CALL LAYOUT
      CALL PAD(A(LP), A(LV), A(LH), A(LH0), A(LT), A(LMU), A(LG))
      WRITE (6,900)
      DO 20 ICYC = 1, MCYCLE
         CALL COEFFS(A(LH), A(LMU), A(LCE), A(LCN), A(LSRC), A(LW))
         DO 10 ISWP = 1, MSWEEP
            CALL RELAX(A(LP), A(LV), A(LCE), A(LCN), A(LSRC), A(LRES),
     &                 A(LW))
   10    CONTINUE
         CALL LUMP(A(LP), A(LF), 4)
         CALL YIELD(A(LF), A(LG), A(LH0), A(LH), 4)
         CALL WARM(A(LP), A(LH), A(LT), A(LMU), A(LW), A(LW+NI))
         CALL FORCES(A(LP), A(LH), A(LMU), WEIGHT, CENTRE, DRAG)
         KP = LARGE(A(LP))
         KT = LARGE(A(LT))
         WRITE (6,910) ICYC, WEIGHT, CENTRE, DRAG, A(LP+KP-1),
     &                 A(LT+KT-1)
   20 CONTINUE
      WRITE (6,920) MOD(KP-1,LD), (KP-1)/LD, A(LH+KP-1)
      STOP
  900 FORMAT (' CYCLE', 9X, 'LOAD', 7X, 'CENTRE', 9X, 'DRAG',
     &        5X, 'PRESSURE', 6X, 'HEATING')
  910 FORMAT (I6, 1P, 5E13.5)
  920 FORMAT (' PEAK AT', 2I4, '  FILM THERE', 1P, E13.5)
      END
C
C     POINT (I,J) IS ELEMENT 1+I+J*LD, WITH A RIM AT 0 AND N+1.  THE
C     ROW LENGTH IS MADE ODD TO AVOID BANK CONFLICTS.
      SUBROUTINE LAYOUT
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      COMMON /MAP/ LOCS(13)
      DX = 1.D0/(NI+1)
      DY = 0.8D0/(NJ+1)
      LD = NI + 2
      IF (MOD(LD,2) .EQ. 0) LD = LD + 1
      LEN = LD*(NJ+2)
      NEXT = 1
      DO 10 L = 1, 13
         LOCS(L) = NEXT
         NEXT = NEXT + LEN
   10 CONTINUE
      RETURN
      END
C
C     THE UNLOADED WEDGE, AND THE SAG AT EACH OFFSET FROM A UNIT LOAD.
      SUBROUTINE PAD(P, V, H, H0, T, VISC, G)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      DIMENSION P(LEN), V(LEN), H(LEN), H0(LEN), T(LEN), VISC(LEN),
     &          G(LEN)
      DO 10 J = 0, NJ+1
      DO 10 I = 0, NI+1
         K = 1 + I + J*LD
         X = I*DX
         Y = J*DY
         H0(K) = 2.2D0 - 1.2D0*X + 0.5D0*(Y - 0.3D0)**2
         H(K) = H0(K)
         P(K) = 0.D0
         V(K) = 0.D0
         T(K) = 0.D0
         VISC(K) = 1.D0
         G(K) = 0.9D0/SQRT(X*X + Y*Y + 4.D0*DX*DY)
   10 CONTINUE
      RETURN
      END
C
C     CONDUCTANCES OF THE EAST AND NORTH FACES, AND THE WEDGE TERM.
      SUBROUTINE COEFFS(H, VISC, CE, CN, SRC, W)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      DIMENSION H(LEN), VISC(LEN), CE(LEN), CN(LEN), SRC(LEN), W(0:NI+1)
      DO 30 J = 1, NJ
         K0 = 1 + J*LD
         DO 10 I = 0, NI+1
   10    W(I) = H(K0+I)**3/VISC(K0+I)
         DO 20 I = 0, NI
   20    CE(K0+I) = 0.5D0*(W(I) + W(I+1))/DX**2
   30 CONTINUE
      DO 40 J = 0, NJ
      DO 40 I = 1, NI
         K = 1 + I + J*LD
         CN(K) = 0.5D0*(H(K)**3/VISC(K) + H(K+LD)**3/VISC(K+LD))/DY**2
   40 CONTINUE
      DO 50 J = 1, NJ
      DO 50 I = 1, NI
         K = 1 + I + J*LD
         SRC(K) = 3.D0*(H(K-1) - H(K+1))/DX
   50 CONTINUE
      RETURN
      END
C
C     ONE SWEEP OF SECOND-ORDER RICHARDSON ITERATION.  THE OIL CAVITATES
C     RATHER THAN BEAR TENSION.
      SUBROUTINE RELAX(P, V, CE, CN, SRC, RES, FLUX)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      DIMENSION P(LEN), V(LEN), CE(LEN), CN(LEN), SRC(LEN), RES(LEN),
     &          FLUX(0:NI)
      DO 30 J = 1, NJ
         K0 = 1 + J*LD
         DO 10 I = 0, NI
   10    FLUX(I) = CE(K0+I)*(P(K0+I+1) - P(K0+I))
         DO 20 I = 1, NI
   20    RES(K0+I) = SRC(K0+I) + FLUX(I) - FLUX(I-1)
   30 CONTINUE
      DO 40 J = 1, NJ
      DO 40 I = 1, NI
         K = 1 + I + J*LD
         RES(K) = RES(K) + CN(K)*(P(K+LD) - P(K))
     &                   - CN(K-LD)*(P(K) - P(K-LD))
   40 CONTINUE
      BETA = (1.D0 - 3.D0*DX)**2
      OMEGA = 0.9D0*(1.D0 + BETA)
      DO 50 J = 1, NJ
      DO 50 I = 1, NI
         K = 1 + I + J*LD
         V(K) = BETA*V(K)
     &        + OMEGA*RES(K)/(CE(K) + CE(K-1) + CN(K) + CN(K-LD))
   50 CONTINUE
      K = LD + 1
      DO 70 J = 1, NJ
         DO 60 I = 1, NI
            K = K + 1
            P(K) = MAX(P(K) + V(K), 0.D0)
   60    CONTINUE
         K = K + LD - NI
   70 CONTINUE
      RETURN
      END
C
C     THE LOAD ON EACH PATCH OF M BY M POINTS.
      SUBROUTINE LUMP(P, F, M)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      DIMENSION P(LEN), F(LEN)
      NPI = NI/M
      DO 10 L = 1, NPI*(NJ/M)
   10 F(L) = 0.D0
      DO 20 J = 1, NJ
      DO 20 I = 1, NI
         L = 1 + (I-1)/M + NPI*((J-1)/M)
         F(L) = F(L) + DX*DY*P(1+I+J*LD)
   20 CONTINUE
      RETURN
      END
C
C     THE FILM IS THE WEDGE PLUS THE SAG DUE TO EVERY PATCH.
      SUBROUTINE YIELD(F, G, H0, H, M)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      DIMENSION F(LEN), G(LEN), H0(LEN), H(LEN)
      DO 30 J = 0, NJ+1
      DO 30 I = 0, NI+1
         SAG = 0.D0
         L = 0
         DO 20 JP = M/2, NJ, M
            KG = 1 + IABS(J-JP)*LD
            DO 10 IP = M/2, NI, M
               L = L + 1
               SAG = SAG + F(L)*G(KG+IABS(I-IP))
   10       CONTINUE
   20    CONTINUE
         K = 1 + I + J*LD
         H(K) = 0.4D0*H(K) + 0.6D0*(H0(K) + SAG)
   30 CONTINUE
      RETURN
      END
C
C     HEAT OF SHEAR IS CARRIED DOWNSTREAM AND LEAKS INTO THE RUNNER.
      SUBROUTINE WARM(P, H, T, VISC, HOLD, HEAT)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      DIMENSION P(LEN), H(LEN), T(LEN), VISC(LEN), HOLD(NI), HEAT(NI)
      DO 20 J = 1, NJ
         K0 = 1 + J*LD
         DO 10 I = 1, NI
            K = K0 + I
            GRAD2 = ((P(K+1) - P(K-1))/(2.D0*DX))**2
     &            + ((P(K+LD) - P(K-LD))/(2.D0*DY))**2
            HOLD(I) = H(K)/(H(K) + 0.6D0*DX)
            HEAT(I) = DX*(2.D0*VISC(K)/H(K)**2
     &              + GRAD2*H(K)**2/(6.D0*VISC(K)))
   10    CONTINUE
         CALL MARCH(NI, HOLD, HEAT, T(K0))
         T(K0+NI+1) = T(K0+NI)
   20 CONTINUE
      DO 30 I = 0, NI+1
         T(1+I) = T(1+I+LD)
         T(1+I+(NJ+1)*LD) = T(1+I+NJ*LD)
   30 CONTINUE
      DO 40 J = 0, NJ+1
      DO 40 I = 0, NI+1
         K = 1 + I + J*LD
         VISC(K) = 0.4D0*VISC(K) + 0.6D0*EXP(-0.5D0*T(K))
   40 CONTINUE
      RETURN
      END
C
      SUBROUTINE MARCH(N, A, B, X)
      DOUBLE PRECISION A(N), B(N), X(0:N)
      DO 10 I = 1, N
   10 X(I) = A(I)*X(I-1) + B(I)
      RETURN
      END
C
      SUBROUTINE FORCES(P, H, VISC, WEIGHT, CENTRE, DRAG)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      DIMENSION P(LEN), H(LEN), VISC(LEN)
      WEIGHT = 0.D0
      CENTRE = 0.D0
      DRAG = 0.D0
      DO 10 J = 1, NJ
      DO 10 I = 1, NI
         K = 1 + I + J*LD
         WEIGHT = WEIGHT + P(K)
         CENTRE = CENTRE + P(K)*I*DX
         DRAG = DRAG + VISC(K)/H(K)
         DRAG = DRAG + H(K)*(P(K+1) - P(K-1))/(4.D0*DX)
   10 CONTINUE
      CENTRE = CENTRE/WEIGHT
      WEIGHT = WEIGHT*DX*DY
      DRAG = DRAG*DX*DY
      RETURN
      END
C
C     THE SUBSCRIPT OF THE LARGEST INTERIOR VALUE OF A FIELD.
      INTEGER FUNCTION LARGE(F)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /MESH/ DX, DY, NI, NJ, LD, LEN
      DIMENSION F(LEN)
      LARGE = LD + 2
      BEST = F(LARGE)
      DO 10 J = 1, NJ
      DO 10 I = 1, NI
         K = 1 + I + J*LD
         IF (F(K) .LE. BEST) GO TO 10
         BEST = F(K)
         LARGE = K
   10 CONTINUE
      RETURN
      END
