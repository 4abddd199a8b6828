def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=5
            while G[i,j] not in [0,1]:
                G[i,j]=int(input("remplir la case : "))

def Voisins(G,l,c,i,j):
    v=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if (0<=x<=l-1) and (0<=y<=c-1):
                if not(x==i and y==j) and G[x,y]==1:
                    v=v+1
    return v

def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            if v in [0,1,4,5,6,7,8]:
                N[i,j]=0
            elif v==3:
                N[i,j]=1
            else:
                N[i,j]=G[i,j]

def Afficher(G,l,c):
    for i in range(l):
        mot=""
        for j in range(c):
            mot=mot+{1:"#",0:"."}[G[i,j]]
        print(mot)

l=1
while not 3<=l<=10:
    l=int(input("nbre de lignes : "))
c=1
while not 3<=c<=10:
    c=int(input("nbre de colonnes : "))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
Remplir(G,l,c)
g=0
while not 1<=g<=10:
    g=int(input("nbre de generations : "))
for k in range(g):
    Generation(G,l,c,N)
    G=array(N)
Afficher(G,l,c)
print("Vivantes :",G.sum())
