from numpy import array
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            while True:
                G[i,j]=int(input("cellule= "))
                if G[i,j] in (0,1):
                    break
def Voisins(G,l,c,i,j):
    v=0
    for a in range(i-1,i+2):
        if 0<=a<l:
            for b in range(j-1,j+2):
                if 0<=b<c:
                    v=v+G[a,b]
    return v-G[i,j]
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            if G[i,j]==1:
                if v==2 or 3:
                    N[i,j]=1
                else:
                    N[i,j]=0
            else:
                if v==3:
                    N[i,j]=1
                else:
                    N[i,j]=0
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1: print("#",end="")
            else: print(".",end="")
        print()
while True:
    l=int(input("l= "))
    c=int(input("c= "))
    if 3<=l<=10 and 3<=c<=10:
        break
G=array([[int]*c]*l)
N=array([[int]*c]*l)
Remplir(G,l,c)
while True:
    g=int(input("g= "))
    if 1<=g<=10:
        break
while g>0:
    Generation(G,l,c,N)
    G=N.copy()
    g-=1
Afficher(G,l,c)
print("Vivantes :",G.sum())
