from numpy import array
def saisie():
    global l,c
    l=0
    c=0
    while not(3<=l<=10):
        l=int(input("donner l : "))
    while not(3<=c<=10):
        c=int(input("donner c : "))
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=-1
            while not(G[i,j] in [0,1]):
                G[i,j]=int(input("donner G["+str(i)+","+str(j)+"] : "))
def voisins(G,l,c,i,j):
    nb=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if 0<=x<l and 0<=y<c:
                if x!=i and y!=j:
                    nb=nb+G[x,y]
    return nb
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            nb=voisins(G,l,c,i,j)
            if G[i,j]==1 and 2<=nb<=3:
                N[i,j]=1
            elif G[i,j]==0 and nb==3:
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                print("#",end="")
            else:
                print(".",end="")
        print()
saisie()
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=0
while not(1<=g<=10):
    g=int(input("donner g : "))
s=0
for k in range(g):
    generation(G,l,c,N)
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
for i in range(l):
    for j in range(c):
        s=s+G[i,j]
afficher(G,l,c)
print("Vivantes : ",s)
